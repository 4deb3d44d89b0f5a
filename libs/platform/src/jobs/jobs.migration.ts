import { migration } from '../database/migration';

export const createJobs = migration(
  'CreateJobs1798156800001',
  (schema) => `
    create table ${schema}.jobs (
      id bigint generated always as identity primary key,
      kind text not null,
      payload jsonb not null,
      request_id text not null,
      run_at timestamptz not null,
      attempts integer not null default 0
    );
    create index jobs_due on ${schema}.jobs (kind, run_at);
  `,
);
