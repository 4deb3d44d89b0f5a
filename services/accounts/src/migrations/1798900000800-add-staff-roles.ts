import { journalEvents } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

export const addStaffRoles = migration(
  'AddStaffRoles1798900000800',
  (schema) => `
    create table accounts.staff_roles (
      user_id uuid not null,
      role text not null,
      course_id text,
      given_at timestamptz not null
    );
    create index staff_roles_by_user on accounts.staff_roles (user_id);

    ${journalEvents(schema, ['staff-role-given', 'staff-role-removed'], ['userId', 'role', 'courseId'])}
  `,
);
