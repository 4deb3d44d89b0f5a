import { migration } from '@academy/platform';

export const addAttemptCounts = migration(
  'AddAttemptCounts1799000000101',
  () => `
    create table progress.attempt_counts (
      learner_id uuid not null,
      module_id text not null,
      used integer not null default 0,
      allowed integer not null default 0,
      primary key (learner_id, module_id)
    );
  `,
);
