import type { StudyEventData } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { ModuleActivity } from './learning-records';

export interface ActivityGain extends Omit<StudyEventData, 'courseId'> {
  seconds: number;
  /** Names a question and where it was answered. Each counts as one action a day. */
  answerKey: string | null;
}

/** `answers` is an object that serves as a set of answer keys, so `||` adds each only once. */
@Injectable()
export class DailyActivityRepository {
  constructor(private readonly db: Database) {}

  listSince(learnerId: string, moduleIds: string[], firstDay: string): Promise<ModuleActivity[]> {
    return this.db.query<ModuleActivity>(
      `select module_id as "moduleId", day, seconds,
         (select count(*)::int from jsonb_object_keys(answers)) as actions
       from progress.daily_activity where learner_id = $1 and module_id = any($2) and day >= $3`,
      [learnerId, moduleIds, firstDay],
    );
  }

  /** The days on which the learner did anything in the course. A module's time moves with it. */
  listDailyTotals(
    learnerId: string,
    courseId: string,
  ): Promise<{ day: string; seconds: number }[]> {
    return this.db.query(
      `select day, sum(seconds)::int as seconds
       from progress.daily_activity join progress.course_modules using (module_id)
       where learner_id = $1 and course_id = $2 and status <> 'moved' group by day`,
      [learnerId, courseId],
    );
  }

  async add(gains: ActivityGain[]): Promise<void> {
    await this.db.query(
      `insert into progress.daily_activity as old (learner_id, day, module_id, seconds, answers)
       select "learnerId", day, "moduleId", sum(seconds),
         coalesce(jsonb_object_agg("answerKey", true) filter (where "answerKey" is not null), '{}')
       from jsonb_to_recordset($1)
         as gain ("learnerId" uuid, day text, "moduleId" text, seconds int, "answerKey" text)
       group by "learnerId", day, "moduleId"
       on conflict (learner_id, day, module_id) do update set
         seconds = old.seconds + excluded.seconds,
         answers = old.answers || excluded.answers`,
      [JSON.stringify(gains)],
    );
  }
}
