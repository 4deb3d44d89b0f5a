import { migration } from '@academy/platform';

export const createProgress = migration(
  'CreateProgress1798156800004',
  () => `
    create table progress.outlines (
      module_id text not null,
      version integer not null,
      outline jsonb not null,
      withdrawn boolean not null default false,
      primary key (module_id, version)
    );

    create table progress.module_progress (
      learner_id uuid not null,
      module_id text not null,
      section_ids jsonb not null,
      video_watched boolean not null,
      quiz_score integer,
      quiz_passed boolean not null,
      completed boolean not null,
      seconds_studied integer not null,
      updated_at timestamptz not null,
      primary key (learner_id, module_id)
    );

    create table progress.latest_attempts (
      learner_id uuid not null,
      module_id text not null,
      attempt_id uuid not null,
      passed_attempt_id uuid,
      primary key (learner_id, module_id)
    );

    create table progress.daily_time (
      learner_id uuid not null,
      day date not null,
      seconds integer not null,
      primary key (learner_id, day)
    );

    create table progress.streak_days (
      learner_id uuid not null,
      day date not null,
      primary key (learner_id, day)
    );
  `,
);
