import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { FeedReaderService } from './feed-reader.service';

@Controller()
export class FeedController {
  constructor(private readonly reader: FeedReaderService) {}

  @HandleCall('admin.feed')
  readPage({ input }: CallRequest<'admin.feed'>) {
    return this.reader.readPage(input);
  }

  @HandleCall('admin.feed-end')
  getEndCursor() {
    return this.reader.getEndCursor();
  }

  @HandleCall('admin.feed-status')
  getStatus({ input }: CallRequest<'admin.feed-status'>) {
    return this.reader.getStatus(input);
  }

  @HandleCall('admin.republish')
  republish() {
    return this.reader.republish();
  }
}
