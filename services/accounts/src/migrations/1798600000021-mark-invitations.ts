import { migration } from '@academy/platform';

// Of the links that exist, those of an account that has no password are taken for invitations.
export const markInvitations = migration(
  'MarkInvitations1798600000021',
  () => `
    alter table accounts.links add column is_invitation boolean not null default false;
    update accounts.links set is_invitation = true
    where purpose = 'reset-password' and user_id in (
      select id from accounts.profiles where password_hash is null
      except select user_id from accounts.outside_logins
      except select id from accounts.standings where role = 'admin'
    );
  `,
);
