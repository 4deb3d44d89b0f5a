import type { Projection } from '@academy/event-sourcing';
import { dayOf } from './event-day';

/** A question that was left unanswered is missed, as it is for the score. */
const COUNT = `
  insert into admin.question_counts as known
  select $2, $3, question.key, 1, (answers->question.key is distinct from question.value)::int
  from admin.attempts, jsonb_each(answer_key) as question where id = $1
  on conflict (day, module_id, question_id)
  do update set asked = known.asked + 1, missed = known.missed + excluded.missed`;

/** Answers can change until an attempt is graded, so they are counted only then. */
export const questions: Projection = {
  name: 'attempts',
  version: 1,
  tables: ['admin.attempts', 'admin.question_counts'],
  on: {
    'academy.progress.attempt-started.v1': ({ data }, db) =>
      db.query('insert into admin.attempts values ($1, $2)', [
        data.attemptId,
        Object.fromEntries(data.questions.map(({ id, correctAnswer }) => [id, correctAnswer])),
      ]),
    'academy.progress.question-answered.v1': ({ data }, db) =>
      db.query('update admin.attempts set answers = answers || $2 where id = $1', [
        data.attemptId,
        { [data.questionId]: data.option },
      ]),
    'academy.progress.attempt-graded.v1': (event, db) =>
      db.query(COUNT, [event.data.attemptId, dayOf(event), event.data.moduleId]),
  },
};
