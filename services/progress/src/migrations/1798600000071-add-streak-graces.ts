import { migration } from '@academy/platform';

export const addStreakGraces = migration(
  'AddStreakGraces1798600000071',
  () => `
    create table progress.streak_graces (
      learner_id uuid primary key,
      day text not null,
      until timestamptz not null
    );

    alter table progress.streak_days add column excused_day text;
  `,
);
