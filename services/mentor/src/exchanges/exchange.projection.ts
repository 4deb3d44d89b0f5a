import type { Projection } from '@academy/event-sourcing';

export const exchangeRows: Projection = {
  name: 'exchanges',
  version: 1,
  tables: ['mentor.exchanges'],
  on: {
    'academy.mentor.question-asked.v1': ({ data, time }, db) =>
      db.query('insert into mentor.exchanges values ($1, $2, $3, $4, $5, $6, $7)', [
        ...[data.exchangeId, data.learnerId, data.day, time],
        ...[data.source, data.fallback, data.isGap],
      ]),
    'academy.mentor.model-finished.v1': ({ data: { exchangeId, outcome, tokens } }, db) =>
      db.query(
        `update mentor.exchanges set outcome = $2, prompt_tokens = $3, completion_tokens = $4
         where id = $1`,
        [exchangeId, outcome, tokens?.prompt, tokens?.completion],
      ),
    'academy.mentor.answer-rated.v1': ({ data: { exchangeId, rating } }, db) =>
      db.query('update mentor.exchanges set rating = $2 where id = $1', [exchangeId, rating]),
  },
};
