import { migration } from '@academy/platform';

export const addFreeCourses = migration(
  'AddFreeCourses1798900001101',
  () =>
    `alter table payments.order_details add column free_course_ids jsonb not null default '[]';`,
);
