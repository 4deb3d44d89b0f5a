import { journalRows } from '@academy/event-sourcing';
import { migration } from '@academy/platform';

export const addStaffQuestions = migration(
  'AddStaffQuestions1799100000011',
  (schema) => `
    -- It holds learners' words and names, so it is erasable and is no projection.
    create table mentor.staff_questions (
      id uuid primary key,
      position bigint generated always as identity,
      message_id uuid not null unique,
      learner_id uuid not null,
      course_id text not null,
      question text not null,
      place jsonb,
      asker jsonb not null,
      asked_at timestamptz not null,
      replies jsonb not null default '[]',
      replies_read integer not null default 0
    );
    create index on mentor.staff_questions (learner_id);
    create index on mentor.staff_questions (course_id) where replies = '[]';

    ${journalRows(schema, {
      kind: 'staff-question-deleted',
      after: 'delete on mentor.staff_questions',
      columns: ['id'],
    })}
    ${journalRows(schema, {
      kind: 'saved-answer-deleted',
      after: 'delete on mentor.saved_answers',
      columns: ['id'],
    })}
  `,
);
