import { migration } from '@academy/platform';

export const addDeletedModules = migration(
  'AddDeletedModules1798600000073',
  () => `
    create table progress.deleted_modules (
      module_id text primary key,
      deleted_at timestamptz not null
    );

    insert into progress.deleted_modules (module_id, deleted_at)
    select module_id, time from (
      select distinct on (1)
        coalesce(event->'data'->>'moduleId', event->'data'->'module'->>'id') as module_id,
        event->>'type' as type, (event->>'time')::timestamptz as time
      from progress.inbox where done and event->>'type' like 'academy.catalogue.module-%'
      order by 1, position desc
    ) newest
    where type = 'academy.catalogue.module-deleted.v1';
  `,
);
