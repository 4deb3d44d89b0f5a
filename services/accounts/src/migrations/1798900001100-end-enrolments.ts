import { migration } from '@academy/platform';

export const endEnrolments = migration(
  'EndEnrolments1798900001100',
  () => 'alter table accounts.enrolments add column ends_at timestamptz;',
);
