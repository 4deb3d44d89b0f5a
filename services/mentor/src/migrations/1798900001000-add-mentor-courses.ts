import { migration } from '@academy/platform';

export const addMentorCourses = migration(
  'AddMentorCourses1798900001000',
  () => `
    alter table mentor.sources add column course_id text not null default 'main';
    create index on mentor.sources (course_id);

    alter table mentor.exchanges add column course_id text not null default 'main';
  `,
);
