import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BookmarkService } from './bookmark.service';

@Controller()
export class BookmarkController {
  constructor(private readonly bookmarks: BookmarkService) {}

  @HandleCall('progress.read-bookmark')
  get({ actor, input }: CallRequest<'progress.read-bookmark'>) {
    return this.bookmarks.get(actor.id, input.moduleId);
  }

  @HandleCall('progress.move-bookmark')
  move({ actor, input }: CallRequest<'progress.move-bookmark'>) {
    return this.bookmarks.move(actor.id, input);
  }
}
