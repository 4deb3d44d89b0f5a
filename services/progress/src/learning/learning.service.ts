import type { ModuleProgress, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { learning, NOTHING_LEARNED, type Work } from './learning.decider';

const SELECT = `
  select module_id as "moduleId", section_ids as "sectionIds", video_watched as "videoWatched",
    quiz_score as "quizScore", quiz_passed as "quizPassed", completed,
    seconds_studied as "secondsStudied",
    to_char(updated_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"') as "updatedAt"
  from progress.module_progress where learner_id = $1`;

@Injectable()
export class Learnings {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  async record(work: Work, context: RequestContext): Promise<void> {
    const { learnerId } = work;
    const { moduleId } = work.module;
    const stream = {
      name: `learning-${learnerId}-${moduleId}`,
      decider: learning,
      owner: learnerId,
    };

    const { events } = await this.store.execute(stream, work, context);
    if (events.length > 0) this.live.tell(learnerId, { type: 'progress', moduleId });
  }

  all(learnerId: string): Promise<ModuleProgress[]> {
    return this.db.query<ModuleProgress>(SELECT, [learnerId]);
  }

  async in(moduleId: string, learnerId: string): Promise<ModuleProgress> {
    const [row] = await this.db.query<ModuleProgress>(`${SELECT} and module_id = $2`, [
      learnerId,
      moduleId,
    ]);
    return (
      row ?? {
        ...NOTHING_LEARNED,
        moduleId,
        secondsStudied: 0,
        updatedAt: this.clock.now().toISOString(),
      }
    );
  }
}
