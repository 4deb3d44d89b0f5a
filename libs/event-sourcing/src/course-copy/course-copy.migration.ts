import { migration } from '@academy/platform';

export const createCourseCopy = migration(
  'CreateCourseCopy1798900000000',
  (schema) => `create table ${schema}.courses (id text primary key, course jsonb not null);`,
);
