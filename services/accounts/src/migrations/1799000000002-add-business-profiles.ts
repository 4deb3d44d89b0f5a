import { migration } from '@academy/platform';

export const addBusinessProfiles = migration(
  'AddBusinessProfiles1799000000002',
  () => `
    create table accounts.business_profiles (
      user_id uuid primary key references accounts.profiles (id) on delete cascade,
      fields jsonb not null
    );
  `,
);
