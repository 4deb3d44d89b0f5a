import { migration } from '@academy/platform';

export const enrolByCourse = migration(
  'EnrolByCourse1798900000002',
  () => `
    alter table accounts.enrolments rename to enrolments_of_main;
    create table accounts.enrolments (
      user_id uuid not null,
      course_id text not null
    );
    insert into accounts.enrolments (user_id, course_id)
    select user_id, 'main' from accounts.enrolments_of_main;
    drop table accounts.enrolments_of_main;

    alter table accounts.enrolments add primary key (user_id, course_id);
    create index enrolments_by_course on accounts.enrolments (course_id);
  `,
);
