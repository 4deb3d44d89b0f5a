import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { TimelineService } from './timeline.service';

@Controller()
export class TimelineController {
  constructor(private readonly timeline: TimelineService) {}

  @HandleCall('admin.timeline')
  list({ input }: CallRequest<'admin.timeline'>) {
    return this.timeline.list(input);
  }
}
