import { migration } from '../database/migration';

export const keepFailedJobs = migration(
  'KeepFailedJobs1798600000020',
  (schema) => `
    alter table ${schema}.jobs add column failed_at timestamptz, add column error text;
    drop index ${schema}.jobs_due;
    create index jobs_due on ${schema}.jobs (kind, run_at) where failed_at is null;

    update ${schema}.jobs set kind = 'send-bulk-mail'
    where kind = 'send-mail'
      and (payload->>'subject' ~ '^(Your account at|You are invited to) ' or payload ? 'unsubscribeUrl');
  `,
);
