import { journalEvents, journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

const EVENTS = [
  'two-step-turned-on',
  'two-step-turned-off',
  'two-step-reset',
  'factor-added',
  'factor-removed',
  'recovery-codes-renewed',
  'two-step-policy-changed',
];

export const addTwoStep = migration(
  'AddTwoStep1798900000701',
  (schema) => `
    alter table accounts.profiles add has_two_step boolean not null default false;

    alter table accounts.sign_ins
      add id uuid not null default gen_random_uuid(),
      add device_name text,
      add passed_two_step boolean not null default false;

    create table accounts.challenges (
      purpose text not null,
      token_hash text not null,
      user_id uuid references accounts.profiles on delete cascade,
      secret text,
      expires_at timestamptz not null,
      primary key (purpose, token_hash)
    );
    create index challenges_user on accounts.challenges (user_id);
    create index challenges_expiry on accounts.challenges (expires_at);

    create table accounts.authenticators (
      user_id uuid primary key references accounts.profiles on delete cascade,
      id uuid not null,
      secret text not null,
      last_counter integer not null,
      created_at timestamptz not null
    );

    create table accounts.passkeys (
      id uuid primary key,
      user_id uuid not null references accounts.profiles on delete cascade,
      credential_id text not null unique,
      public_key text not null,
      counter bigint not null,
      host text not null,
      name text not null,
      is_in_doubt boolean not null default false,
      created_at timestamptz not null,
      used_at timestamptz
    );
    create index passkeys_user on accounts.passkeys (user_id);

    create table accounts.recovery_codes (
      user_id uuid not null references accounts.profiles on delete cascade,
      code_hash text not null,
      id uuid not null default gen_random_uuid(),
      primary key (user_id, code_hash)
    );

    create table accounts.wrong_codes (
      user_id uuid primary key references accounts.profiles on delete cascade,
      count integer not null,
      last_at timestamptz not null
    );

    create table accounts.two_step_policy (required_of_staff boolean primary key);

    ${journalEvents(schema, EVENTS, ['userId', 'factorId', 'requiredOfStaff'])}
    ${journalRows(schema, {
      kind: 'recovery-code-ended',
      after: 'delete on accounts.recovery_codes',
      columns: ['id'],
    })}
  `,
);
