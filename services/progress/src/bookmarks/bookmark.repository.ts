import type { Bookmark, VideoPosition } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export interface BookmarkKey {
  learnerId: string;
  moduleId: string;
}

const BOOKMARK = `section_id as "sectionId",
  case when video_url is not null
    then json_build_object('url', video_url, 'seconds', video_seconds) end as video`;

/** Time on the network blurs when a place was reached. Within this much, the last to arrive wins. */
const JITTER = `interval '5 seconds'`;

/** Only a bookmark's latest place matters, so it is a row and not a stream of events. */
@Injectable()
export class BookmarkRepository {
  constructor(private readonly db: Database) {}

  async find({ learnerId, moduleId }: BookmarkKey): Promise<Bookmark> {
    const [row] = await this.db.query<Bookmark>(
      `select ${BOOKMARK} from progress.bookmarks where learner_id = $1 and module_id = $2`,
      [learnerId, moduleId],
    );
    return row ?? { sectionId: null, video: null };
  }

  listByLearner(learnerId: string): Promise<(Bookmark & { moduleId: string })[]> {
    return this.db.query(
      `select module_id as "moduleId", ${BOOKMARK} from progress.bookmarks
       where learner_id = $1 order by module_id`,
      [learnerId],
    );
  }

  async saveSection({ learnerId, moduleId }: BookmarkKey, sectionId: string, at: Date) {
    await this.db.query(
      `insert into progress.bookmarks as old (learner_id, module_id, section_id, section_at)
       values ($1, $2, $3, $4)
       on conflict (learner_id, module_id) do update set section_id = $3, section_at = $4
       where old.section_at is null or old.section_at - ${JITTER} <= $4`,
      [learnerId, moduleId, sectionId, at],
    );
  }

  async saveVideo({ learnerId, moduleId }: BookmarkKey, video: VideoPosition, at: Date) {
    await this.db.query(
      `insert into progress.bookmarks as old
         (learner_id, module_id, video_url, video_seconds, video_at)
       values ($1, $2, $3, $4, $5)
       on conflict (learner_id, module_id) do update
       set video_url = $3, video_seconds = $4, video_at = $5
       where old.video_at is null or old.video_at - ${JITTER} <= $5`,
      [learnerId, moduleId, video.url, video.seconds, at],
    );
  }

  async deleteByLearner(learnerId: string): Promise<void> {
    await this.db.query('delete from progress.bookmarks where learner_id = $1', [learnerId]);
  }
}
