import { migration } from '@academy/platform';

export const addAccountMail = migration(
  'AddAccountMail1798600000062',
  () => `
    create table payments.account_mail (
      id bigint generated always as identity primary key,
      user_id uuid not null,
      message jsonb,
      request_id text not null
    );
  `,
);
