import { unauthorized, type CallRequest } from '@academy/contracts';
import { HandleCall, Clock, Database, SECOND } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BookmarkRepository } from './bookmark.repository';

@Controller()
export class BookmarkController {
  constructor(
    private readonly db: Database,
    private readonly bookmarks: BookmarkRepository,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.read-bookmark')
  read({ actor, input }: CallRequest<'progress.read-bookmark'>) {
    return this.bookmarks.find({ learnerId: actor.id, moduleId: input.moduleId });
  }

  @HandleCall('progress.move-bookmark')
  move({ actor, input }: CallRequest<'progress.move-bookmark'>) {
    const { moduleId, sectionId, video, secondsAgo = 0 } = input;
    const key = { learnerId: actor.id, moduleId };
    const at = this.clock.after(-secondsAgo * SECOND);

    return this.db.transaction(async () => {
      await this.db.lock(actor.id);
      if (await this.bookmarks.isErased(actor.id)) throw unauthorized();
      if (sectionId) await this.bookmarks.saveSection(key, sectionId, at);
      if (video) await this.bookmarks.saveVideo(key, video, at);
      return this.bookmarks.find(key);
    });
  }
}
