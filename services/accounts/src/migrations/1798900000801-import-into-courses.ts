import { migration } from '@academy/platform';

export const importIntoCourses = migration(
  'ImportIntoCourses1798900000801',
  () => `
    alter table accounts.learner_imports
      add course_id text not null default 'main',
      add course_title text;
    alter table accounts.waiting_invitations add course_title text;
  `,
);
