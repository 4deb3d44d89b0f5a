import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { CompletedWork, CourseModule } from './course-completion';

const COURSE = `
  select distinct on (module_id) module_id as "moduleId", withdrawn, deleted_at as "deletedAt"
  from progress.outlines left join progress.deleted_modules using (module_id)
  order by module_id, version desc`;

/** With the day of their last module, which need not be that of the event in hand. */
const FINISHERS = `
  select learner_id as "learnerId", array_agg(module_id) as "moduleIds",
    max(completed_day) as day, max(completed_at) as "lastAt"
  from progress.module_progress
  where learner_id = any($1) and completed
    and learner_id not in (select learner_id from progress.erased where learner_id = any($1))
  group by learner_id having array_agg(module_id) @> $2::text[]`;

export interface Finisher extends CompletedWork {
  learnerId: string;
  day: string;
}

@Injectable()
export class CourseCompletionRepository {
  constructor(private readonly db: Database) {}

  listCourseModules(): Promise<CourseModule[]> {
    return this.db.query<CourseModule>(COURSE);
  }

  /** Those of the learners who have completed all of these modules. */
  listFinishers(learnerIds: string[], modules: CourseModule[]): Promise<Finisher[]> {
    return this.db.query<Finisher>(FINISHERS, [
      learnerIds,
      modules.map(({ moduleId }) => moduleId),
    ]);
  }
}
