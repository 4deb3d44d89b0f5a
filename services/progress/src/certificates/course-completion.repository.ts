import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { CompletedWork } from './course-completion';

const COMPLETED_WORK = `
  select learner_id as "learnerId", array_agg(module_id) as "moduleIds",
    max(completed_day) as day, max(completed_at) as "lastAt"
  from progress.module_progress
  where learner_id = any($1) and module_id = any($2) and completed
    and learner_id not in (select learner_id from progress.erased where learner_id = any($1))
  group by learner_id`;

export interface LearnerCompletions extends CompletedWork {
  learnerId: string;
  /** That of their last module, which need not be that of the event in hand. */
  day: string;
}

@Injectable()
export class CourseCompletionRepository {
  constructor(private readonly db: Database) {}

  /** What each learner has completed of these modules, if anything. */
  listCompletedWork(
    learnerIds: string[],
    modules: { moduleId: string }[],
  ): Promise<LearnerCompletions[]> {
    return this.db.query<LearnerCompletions>(COMPLETED_WORK, [
      learnerIds,
      modules.map(({ moduleId }) => moduleId),
    ]);
  }
}
