import { migration } from '@academy/platform';

export const createModules = migration(
  'CreateModules1798156800003',
  () => `
    create table catalogue.modules (
      id text primary key,
      status text not null,
      module_number integer not null,
      created_at timestamptz not null,
      outline jsonb not null
    );
  `,
);
