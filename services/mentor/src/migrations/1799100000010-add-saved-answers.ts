import { migration } from '@academy/platform';

export const addSavedAnswers = migration(
  'AddSavedAnswers1799100000010',
  () => `
    -- It names no learner, so an answer outlasts the erasure of whoever asked.
    create table mentor.saved_answers (
      id uuid primary key,
      course_id text not null,
      module_id text,
      question text not null,
      answer text not null,
      version integer not null default 1,
      updated_at timestamptz not null default now()
    );
    create index on mentor.saved_answers (course_id);
  `,
);
