import { migration } from '@academy/platform';

export const addAuditedCourses = migration(
  'AddAuditedCourses1798900000802',
  () =>
    "alter table admin.actions add course_id text, add new_states text[] not null default '{}';",
);
