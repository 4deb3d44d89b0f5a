import { migration } from '@academy/platform';

export const addStreakGraces = migration(
  'AddStreakGraces1798600000071',
  () => `
    create table progress.streak_graces (
      learner_id uuid not null,
      day text not null,
      until timestamptz not null,
      primary key (learner_id, day)
    );

    alter table progress.streak_days add column excused_day text;
  `,
);
