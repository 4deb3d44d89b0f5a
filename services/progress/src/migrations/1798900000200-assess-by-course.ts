import { migration } from '@academy/platform';

export const assessByCourse = migration(
  'AssessByCourse1798900000200',
  () => `
    drop table progress.assessments;
    create table progress.assessments (
      learner_id uuid not null,
      course_id text not null,
      number integer not null,
      sitting jsonb not null,
      primary key (learner_id, course_id, number)
    );
  `,
);
