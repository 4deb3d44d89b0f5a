import { migration } from '@academy/platform';

export const addResourceCourse = migration(
  'AddResourceCourse1798900000301',
  () => `
    alter table catalogue.resources
      add column course_id text not null default 'main',
      drop constraint resources_pkey,
      add primary key (kind, id, course_id);
  `,
);
