import { migration } from '@academy/platform';

export const addTypedAnswers = migration(
  'AddTypedAnswers1799000000100',
  () => `
    create table progress.typed_answers (
      learner_id uuid not null,
      attempt_id uuid not null,
      question_id text not null,
      answer jsonb not null,
      primary key (learner_id, attempt_id, question_id)
    );
  `,
);
