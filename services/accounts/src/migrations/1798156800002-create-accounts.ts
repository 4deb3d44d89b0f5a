import { migration } from '@academy/platform';

// Nothing refers to `standings`, which is a projection and is emptied by a rebuild.
export const createAccounts = migration(
  'CreateAccounts1798156800002',
  () => `
    create table accounts.standings (
      id uuid primary key,
      role text not null,
      email_verified boolean not null,
      registered_at timestamptz not null
    );
    create index standings_role on accounts.standings (role);
    create index standings_registered on accounts.standings (registered_at, id);

    create table accounts.profiles (
      id uuid primary key,
      email text not null constraint profiles_email unique,
      pending_email text,
      password_hash text,
      first_name text not null,
      last_name text,
      time_zone text not null,
      updated_at timestamptz not null
    );

    create table accounts.sign_ins (
      token_hash text primary key,
      user_id uuid not null constraint sign_ins_profile references accounts.profiles on delete cascade,
      created_at timestamptz not null,
      used_at timestamptz not null
    );
    create index sign_ins_user on accounts.sign_ins (user_id);

    create table accounts.links (
      token_hash text primary key,
      purpose text not null,
      user_id uuid constraint links_profile references accounts.profiles on delete cascade,
      email text,
      expires_at timestamptz not null
    );
    create index links_user on accounts.links (user_id);
    create index links_expiry on accounts.links (expires_at);

    create table accounts.outside_logins (
      issuer text not null,
      subject text not null,
      user_id uuid not null constraint outside_logins_profile references accounts.profiles on delete cascade,
      primary key (issuer, subject)
    );
    create index outside_logins_user on accounts.outside_logins (user_id);
  `,
);
