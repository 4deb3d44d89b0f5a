import { migration } from '@academy/platform';

export const createEventLog = migration(
  'CreateEventLog1798156800000',
  (schema) => `
    create table ${schema}.events (
      position bigint generated always as identity primary key,
      id uuid not null,
      stream text not null,
      version integer not null,
      type text not null,
      key text not null,
      data jsonb not null,
      time timestamptz not null,
      actor_id uuid,
      request_id text not null,
      constraint events_stream_version unique (stream, version)
    );

    create table ${schema}.outbox (position bigint primary key);

    create unlogged table ${schema}.leases (
      name text primary key,
      holder text not null,
      expires_at timestamptz not null
    );

    create table ${schema}.subscriptions (type text primary key);

    create table ${schema}.inbox (
      position bigint generated always as identity primary key,
      id uuid not null unique,
      key text not null,
      event jsonb not null,
      done boolean not null default false,
      failures integer not null default 0,
      held_until timestamptz,
      error text
    );
    create index inbox_waiting on ${schema}.inbox (position) where not done;
    create index inbox_held on ${schema}.inbox (key) where held_until is not null;
  `,
);

/** `built` names the projections whose tables the service's earlier releases have filled. */
export const createProjectionVersions = (built: string[]) =>
  migration(
    'CreateProjectionVersions1798800000000',
    (schema) => `
      create table ${schema}.projection_versions (name text primary key, version integer not null);

      insert into ${schema}.projection_versions (name, version)
      select unnest('{${built.join()}}'::text[]), 1;
    `,
  );

export const createPrivateMessages = migration(
  'CreatePrivateMessages1798800000001',
  (schema) => `
    create table ${schema}.private_messages (
      position bigint generated always as identity primary key,
      type text not null,
      data jsonb not null
    );
  `,
);
