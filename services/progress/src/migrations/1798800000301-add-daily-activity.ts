import { migration } from '@academy/platform';

export const addDailyActivity = migration(
  'AddDailyActivity1798800000301',
  () => `
    create table progress.daily_activity (
      learner_id uuid not null,
      day text not null,
      module_id text not null,
      seconds integer not null,
      answers jsonb not null,
      primary key (learner_id, day, module_id)
    );
  `,
);
