import { ALL_COURSES, type Funnel, type Role } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** Any of these can be the first that is heard of a learner. An erased one's row is their tombstone. */
export interface LearnerChange {
  id: string;
  registered_on?: string;
  role?: Role;
  /** These two are courses' ids. */
  purchased?: string[];
  completed?: string[];
  erased?: true;
  modules?: string[];
}

/** Sorted, so that the same ids always make the same list. */
const joined = (list: string) => `
  array(select distinct unnest(incoming.${list} || before.${list}) collate "C" order by 1)
    collate "default" as ${list}`;

/**
 * A cohort counts the learners of one day whom the funnel cannot tell apart. It has the modules that
 * they began, because an admin can change which of those are free.
 */
const SAVE_CHANGES = `
  with incoming as (
    select id, registered_on, role, purchased, completed, erased, modules
    from jsonb_populate_recordset(null::admin.learners, $1)
  ), before as (
    select id, registered_on, role, purchased, completed, erased, modules
    from admin.learners where id = any(array(select id from incoming))
  ), after as (
    select id, coalesce(incoming.registered_on, before.registered_on) as registered_on,
      coalesce(incoming.role, before.role) as role,
      ${joined('purchased')}, ${joined('completed')},
      (incoming.erased or before.erased) is true as erased,
      ${joined('modules')}
    from incoming left join before using (id)
  ), saved as (
    insert into admin.learners (id, registered_on, role, purchased, completed, erased, modules)
    (table after except table before)
    on conflict (id) do update set
      registered_on = excluded.registered_on, role = excluded.role, purchased = excluded.purchased,
      completed = excluded.completed, erased = excluded.erased, modules = excluded.modules
  ), changes as (
    select registered_on, purchased, completed, modules, sum(change) as change
    from (
      select registered_on, role, purchased, completed, modules, -1 as change from before
      union all select registered_on, role, purchased, completed, modules, 1 from after
    ) as moves
    where role = 'learner' and registered_on is not null
    group by 1, 2, 3, 4 having sum(change) <> 0
  )
  merge into admin.cohorts as known using changes
  on (known.registered_on, known.purchased, known.completed, known.modules)
    = (changes.registered_on, changes.purchased, changes.completed, changes.modules)
  when matched and learners + change = 0 then delete
  when matched then update set learners = learners + change
  when not matched then insert (registered_on, purchased, completed, modules, learners)
    values (registered_on, purchased, completed, modules, change)`;

const hasCourse = (list: string) =>
  `($3 = any(${list}) or ($3 = '${ALL_COURSES}' and ${list} <> '{}'))`;

const FUNNEL = `
  select coalesce(sum(learners), 0)::int as "signedUp",
    coalesce(sum(learners) filter (where modules && $2), 0)::int as previewed,
    coalesce(sum(learners) filter (where ${hasCourse('purchased')}), 0)::int as purchased,
    coalesce(sum(learners) filter (where ${hasCourse('completed')}), 0)::int as completed
  from admin.cohorts where registered_on >= $1`;

@Injectable()
export class CohortRepository {
  constructor(private readonly db: Database) {}

  /** Takes at most one change for each learner. */
  async saveChanges(changes: LearnerChange[]): Promise<void> {
    await this.db.query(SAVE_CHANGES, [JSON.stringify(changes)]);
  }

  async countFunnelSince(
    firstDay: string,
    courseId: string,
    previewModuleIds: string[],
  ): Promise<Funnel> {
    const [funnel] = await this.db.query<Funnel>(FUNNEL, [firstDay, previewModuleIds, courseId]);
    if (!funnel) throw new Error('A sum over no rows still has a row');
    return funnel;
  }
}
