import { migration } from '@academy/platform';

export const addModuleCourse = migration(
  'AddModuleCourse1798900000001',
  () => `
    alter table catalogue.modules add column course_id text not null default 'main';
    create index modules_by_course on catalogue.modules (course_id);
  `,
);
