import type { EventOf, Role } from '@academy/contracts';
import { inBatches } from '@academy/event-sourcing';
import { dayOf } from './event-day';

const TYPES = [
  'academy.accounts.account-registered.v1',
  'academy.accounts.role-changed.v1',
  'academy.accounts.account-erased.v1',
  'academy.payments.access-given.v1',
  'academy.progress.section-completed.v1',
  'academy.progress.course-completed.v1',
] as const;

/** Any of these can be the first that is heard of a learner. An erased one's row is their tombstone. */
interface News {
  id: string;
  registered_on?: string;
  role?: Role;
  purchased?: true;
  completed?: true;
  erased?: true;
  modules?: string[];
}

function newsIn(event: EventOf<(typeof TYPES)[number]>): News {
  switch (event.type) {
    case 'academy.accounts.account-registered.v1':
      return { id: event.data.userId, registered_on: dayOf(event), role: event.data.role };
    case 'academy.accounts.role-changed.v1':
      return { id: event.data.userId, role: event.data.role };
    case 'academy.accounts.account-erased.v1':
      return { id: event.data.userId, erased: true };
    case 'academy.payments.access-given.v1':
      return { id: event.data.userId, ...(event.data.source !== 'grant' && { purchased: true }) };
    case 'academy.progress.section-completed.v1':
      return { id: event.data.learnerId, modules: [event.data.moduleId] };
    case 'academy.progress.course-completed.v1':
      return { id: event.data.learnerId, completed: true };
  }
}

function byLearner(items: News[]): News[] {
  const merged = new Map<string, News>();
  for (const item of items) {
    const earlier = merged.get(item.id);
    const modules = [...(earlier?.modules ?? []), ...(item.modules ?? [])];
    merged.set(item.id, { ...earlier, ...item, modules });
  }
  return [...merged.values()];
}

/**
 * A cohort counts the learners of one day whom the funnel cannot tell apart. It has the modules that
 * they began, because an admin can change which of those are free.
 */
const NOTE = `
  with news as (
    select * from jsonb_populate_recordset(null::admin.learners, $1)
  ), before as (
    select * from admin.learners where id = any(array(select id from news))
  ), after as (
    select id, coalesce(news.registered_on, before.registered_on) as registered_on,
      coalesce(news.role, before.role) as role,
      (news.purchased or before.purchased) is true as purchased,
      (news.completed or before.completed) is true as completed,
      (news.erased or before.erased) is true as erased,
      array(select distinct unnest(news.modules || before.modules) collate "C" order by 1)
        collate "default" as modules
    from news left join before using (id)
  ), saved as (
    insert into admin.learners (table after except table before)
    on conflict (id) do update set
      registered_on = excluded.registered_on, role = excluded.role, purchased = excluded.purchased,
      completed = excluded.completed, erased = excluded.erased, modules = excluded.modules
  ), changes as (
    select registered_on, purchased, completed, modules, sum(change) as change
    from (select *, -1 as change from before union all select *, 1 from after) as moves
    where role = 'learner' and registered_on is not null
    group by 1, 2, 3, 4 having sum(change) <> 0
  )
  merge into admin.cohorts as known using changes
  on (known.registered_on, known.purchased, known.completed, known.modules)
    = (changes.registered_on, changes.purchased, changes.completed, changes.modules)
  when matched and learners + change = 0 then delete
  when matched then update set learners = learners + change
  when not matched then insert values (registered_on, purchased, completed, modules, change)`;

export const learners = inBatches({
  name: 'learners',
  version: 1,
  tables: ['admin.learners', 'admin.cohorts'],
  types: TYPES,
  apply: (events, db) => db.query(NOTE, [JSON.stringify(byLearner(events.map(newsIn)))]),
});
