import { migration } from '@academy/platform';

export const addModuleVersions = migration(
  'AddModuleVersions1798800000400',
  () => `
    create table catalogue.module_versions (
      module_id text not null,
      version integer not null,
      saved_at timestamptz not null,
      editor_id uuid,
      author text not null,
      status text not null,
      title text not null,
      primary key (module_id, version)
    );
  `,
);
