import type { DropOff } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface CompletedSection {
  moduleId: string;
  learnerId: string;
  sectionId: string;
  day: string;
}

/**
 * A section is counted under the day on which its learner began the module, so that a period's
 * figures are all of the same people. A statement cannot see its own inserts, hence the two sources.
 */
const COUNT = `
  with done as (
    select module_id, learner_id, section_id, day
    from unnest($1::text[], $2::uuid[], $3::text[], $4::date[])
      as done (module_id, learner_id, section_id, day)
  ), new as (
    insert into admin.starts (module_id, learner_id, day)
    select module_id, learner_id, min(day) from done group by 1, 2
    on conflict do nothing returning module_id, learner_id, day
  ), begun as (
    insert into admin.start_counts as known (day, module_id, learners)
    select day, module_id, count(*) from new group by 1, 2
    on conflict (day, module_id) do update set learners = known.learners + excluded.learners
  )
  insert into admin.section_counts as known (started_on, module_id, section_id, learners)
  select coalesce(new.day, (
      select day from admin.starts
      where module_id = done.module_id and learner_id = done.learner_id
    )), done.module_id, section_id, count(*)
  from done left join new using (module_id, learner_id) group by 1, 2, 3
  on conflict (started_on, module_id, section_id)
  do update set learners = known.learners + excluded.learners`;

const DROP_OFF = `
  select module_id as "moduleId", started, json_object_agg(section_id, learners) as sections
  from (
    select module_id, section_id, sum(learners) as learners from admin.section_counts
    where started_on >= $1 and ($2::text[] is null or module_id = any($2)) group by 1, 2
  ) as sections join (
    select module_id, sum(learners)::int as started from admin.start_counts
    where day >= $1 and ($2::text[] is null or module_id = any($2)) group by 1
  ) as starts using (module_id)
  group by module_id, started order by module_id`;

@Injectable()
export class DropOffRepository {
  constructor(private readonly db: Database) {}

  async countCompleted(sections: CompletedSection[]): Promise<void> {
    await this.db.query(COUNT, [
      sections.map(({ moduleId }) => moduleId),
      sections.map(({ learnerId }) => learnerId),
      sections.map(({ sectionId }) => sectionId),
      sections.map(({ day }) => day),
    ]);
  }

  listSince(firstDay: string, moduleIds: string[] | null): Promise<DropOff[]> {
    return this.db.query(DROP_OFF, [firstDay, moduleIds]);
  }
}
