import { inBatches } from '@academy/event-sourcing';
import { dayOf } from './event-day';

/**
 * Only a learner's first work of a day is counted, so later work writes nothing. Each learner is
 * `last_seen` on one day, so a period's days add up to its learners.
 */
const VISIT = `
  with new as (
    insert into admin.visits select * from unnest($1::uuid[], $2::date[])
    on conflict do nothing returning *
  ), latest as (
    insert into admin.last_visits as known select learner_id, max(day) from new group by learner_id
    on conflict (learner_id) do update set day = excluded.day where known.day < excluded.day
    returning *
  ), changes (day, learners, last_seen) as (
    select day, 1, 0 from new
    union all select day, 0, 1 from latest
    union all select day, 0, -1 from admin.last_visits
    where learner_id = any(array(select learner_id from latest))
  )
  insert into admin.active_counts as known
  select day, sum(learners), sum(last_seen) from changes group by day
  on conflict (day) do update
  set learners = known.learners + excluded.learners, last_seen = known.last_seen + excluded.last_seen`;

export const activity = inBatches({
  name: 'visits',
  version: 1,
  tables: ['admin.visits', 'admin.last_visits', 'admin.active_counts'],
  types: [
    'academy.progress.section-completed.v1',
    'academy.progress.video-watched.v1',
    'academy.progress.question-answered.v1',
    'academy.progress.card-reviewed.v1',
    'academy.progress.assessment-completed.v1',
    'academy.mentor.question-asked.v1',
  ],
  apply: (events, db) =>
    db.query(VISIT, [events.map(({ data }) => data.learnerId), events.map(dayOf)]),
});
