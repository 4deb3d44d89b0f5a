import { type MentorCounts, type PermittedCourses, toCourseIds } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** The row of the whole period has no day. */
const COUNTS = `
  select to_char(date, 'YYYY-MM-DD') as day,
    count(*) filter (where purpose = 'chat')::int as questions,
    count(distinct learner_id)::int as learners,
    count(*) filter (where is_gap)::int as unanswered,
    count(*) filter (where source = 'model')::int as "modelCalls",
    count(*) filter (where outcome = 'failed')::int as "modelFailures",
    count(fallback)::int as limited,
    coalesce(sum(prompt_tokens), 0)::float8 as "promptTokens",
    coalesce(sum(completion_tokens), 0)::float8 as "completionTokens",
    count(*) filter (where rating = 'up')::int as "thumbsUp",
    count(*) filter (where rating = 'down')::int as "thumbsDown"
  from generate_series($1::timestamp, $2::timestamp, '1 day') as date
  left join mentor.exchanges on asked_at >= $1::timestamp at time zone 'UTC'
    and date_trunc('day', asked_at at time zone 'UTC') = date
    and ($3::text[] is null or course_id = any($3))
  group by rollup (date) order by date nulls first`;

const MODEL_CALLS = `
  select
    (select count(*)::int from mentor.exchanges where source = 'model'
     and learner_id = $1 and day = $2 and outcome is distinct from 'failed') as learner,
    (select count(*)::int from mentor.exchanges where source = 'model'
     and asked_at >= $3) as academy`;

type DayCounts = MentorCounts & { day: string };

@Injectable()
export class UsageRepository {
  constructor(private readonly db: Database) {}

  /** The days are in UTC, and both are included. */
  async countByDay(
    firstDay: string,
    lastDay: string,
    courses: PermittedCourses,
  ): Promise<{ totals: MentorCounts; days: DayCounts[] }> {
    const rows = await this.db.query<DayCounts>(COUNTS, [firstDay, lastDay, toCourseIds(courses)]);
    const [{ day, ...totals }, ...days] = rows as [DayCounts, ...DayCounts[]];
    return { totals, days };
  }

  /** A call that failed may still have been charged for, so only the learner's count leaves it out. */
  async countModelCalls(learnerId: string, day: string, academyDayStart: Date) {
    const [calls] = await this.db.query<{ learner: number; academy: number }>(MODEL_CALLS, [
      learnerId,
      day,
      academyDayStart,
    ]);
    return calls ?? { learner: 0, academy: 0 };
  }
}
