import { migration } from '@academy/platform';

// Only its own user could change an account that has a way in, so `updated_at` tells their last use.
export const addLastActive = migration(
  'AddLastActive1798600000022',
  () => `
    alter table accounts.profiles add column last_active_at timestamptz;
    update accounts.profiles set last_active_at = updated_at
    where password_hash is not null or id in (
      select user_id from accounts.outside_logins union select user_id from accounts.sign_ins
    );
  `,
);
