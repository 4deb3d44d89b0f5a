import { migration } from '@academy/platform';

export const addHeldDays = migration(
  'AddHeldDays1798600000070',
  () => 'alter table accounts.profiles add column held_day jsonb',
);
