import {
  invalid,
  unauthorized,
  type Bookmark,
  type InputOf,
  type ModuleRef,
} from '@academy/contracts';
import { Clock, Database, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { OutlineService } from '../outlines/outline.service';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { BookmarkRepository } from './bookmark.repository';

@Injectable()
export class BookmarkService {
  constructor(
    private readonly db: Database,
    private readonly repository: BookmarkRepository,
    private readonly tombstones: TombstoneRepository,
    private readonly outlines: OutlineService,
    private readonly clock: Clock,
  ) {}

  get(learnerId: string, moduleId: string): Promise<Bookmark> {
    return this.repository.find({ learnerId, moduleId });
  }

  async move(learnerId: string, change: InputOf<'progress.move-bookmark'>): Promise<Bookmark> {
    const { moduleId, sectionId, video, secondsAgo = 0 } = change;
    const key = { learnerId, moduleId };
    const at = this.clock.after(-secondsAgo * SECOND);
    if (sectionId) await this.requireSection(change, sectionId);

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      if (await this.tombstones.isErased(learnerId)) throw unauthorized();
      if (sectionId) await this.repository.saveSection(key, sectionId, at);
      if (video) await this.repository.saveVideo(key, video, at);
      return this.repository.find(key);
    });
  }

  private async requireSection(module: ModuleRef, sectionId: string): Promise<void> {
    const { sectionIds } = await this.outlines.getVersion(module);
    if (!sectionIds.includes(sectionId)) {
      throw invalid({ sectionId: `"${sectionId}" is not a section of this module` });
    }
  }
}
