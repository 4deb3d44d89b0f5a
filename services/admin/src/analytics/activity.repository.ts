import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/**
 * Only a learner's first work of a day is counted, so later work writes nothing. Each learner is
 * `last_seen` on one day, so a period's days add up to its learners.
 */
const RECORD = `
  with new as (
    insert into admin.visits (learner_id, course_id, day)
    select learner_id, course_id, day
    from unnest($1::uuid[], $2::text[], $3::date[]) as active (learner_id, course_id, day)
    on conflict do nothing returning learner_id, course_id, day
  ), latest as (
    insert into admin.last_visits as known (learner_id, course_id, day)
    select learner_id, course_id, max(day) from new group by learner_id, course_id
    on conflict (learner_id, course_id) do update set day = excluded.day
    where known.day < excluded.day
    returning learner_id, course_id, day
  ), changes (course_id, day, learners, last_seen) as (
    select course_id, day, 1, 0 from new
    union all select course_id, day, 0, 1 from latest
    union all select course_id, day, 0, -1 from admin.last_visits
    where learner_id = any(array(select learner_id from latest))
      and (learner_id, course_id) in (select learner_id, course_id from latest)
  )
  insert into admin.active_counts as known (course_id, day, learners, last_seen)
  select course_id, day, sum(learners), sum(last_seen) from changes group by course_id, day
  on conflict (course_id, day) do update
  set learners = known.learners + excluded.learners, last_seen = known.last_seen + excluded.last_seen`;

const ACTIVE = `
  select coalesce(sum(last_seen), 0)::int as total,
    coalesce(json_object_agg(day, learners), '{}') as counts
  from admin.active_counts where day >= $1 and course_id = $2`;

interface ActiveLearners {
  total: number;
  counts: Partial<Record<string, number>>;
}

@Injectable()
export class ActivityRepository {
  constructor(private readonly db: Database) {}

  async record(activity: { learnerId: string; courseId: string; day: string }[]): Promise<void> {
    await this.db.query(RECORD, [
      activity.map(({ learnerId }) => learnerId),
      activity.map(({ courseId }) => courseId),
      activity.map(({ day }) => day),
    ]);
  }

  async countSince(firstDay: string, courseId: string): Promise<ActiveLearners> {
    const [active] = await this.db.query<ActiveLearners>(ACTIVE, [firstDay, courseId]);
    if (!active) throw new Error('A sum over no rows still has a row');
    return active;
  }
}
