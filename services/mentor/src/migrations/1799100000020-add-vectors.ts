import { migration } from '@academy/platform';

export const addVectors = migration(
  'AddVectors1799100000020',
  () => `
    create table mentor.vectors (
      course_id text not null,
      hash text not null,
      vectors bytea not null,
      primary key (course_id, hash)
    );
    create index on mentor.vectors (hash);

    create table mentor.embedded_courses (
      course_id text primary key,
      model_id text not null,
      calibration jsonb not null,
      digest text
    );
  `,
);
