import { inBatches } from '@academy/event-sourcing';
import { dayOf } from './event-day';

/**
 * A section is counted under the day on which its learner began the module, so that a period's
 * figures are all of the same people. A statement cannot see its own inserts, hence the two sources.
 */
const COUNT = `
  with done as (
    select * from unnest($1::text[], $2::uuid[], $3::text[], $4::date[])
      as done (module_id, learner_id, section_id, day)
  ), new as (
    insert into admin.starts select module_id, learner_id, min(day) from done group by 1, 2
    on conflict do nothing returning *
  ), begun as (
    insert into admin.start_counts as known select day, module_id, count(*) from new group by 1, 2
    on conflict (day, module_id) do update set learners = known.learners + excluded.learners
  )
  insert into admin.section_counts as known
  select coalesce(new.day, (
      select day from admin.starts
      where module_id = done.module_id and learner_id = done.learner_id
    )), done.module_id, section_id, count(*)
  from done left join new using (module_id, learner_id) group by 1, 2, 3
  on conflict (started_on, module_id, section_id)
  do update set learners = known.learners + excluded.learners`;

export const sections = inBatches({
  name: 'starts',
  version: 1,
  tables: ['admin.starts', 'admin.start_counts', 'admin.section_counts'],
  types: ['academy.progress.section-completed.v1'],
  apply: (events, db) =>
    db.query(COUNT, [
      events.map(({ data }) => data.moduleId),
      events.map(({ data }) => data.learnerId),
      events.map(({ data }) => data.sectionId),
      events.map(dayOf),
    ]),
});
