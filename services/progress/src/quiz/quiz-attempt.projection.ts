import type { Projection } from '@academy/event-sourcing';

/** Only finds a learner's newest attempt, and their last pass. Each is read from its stream. */
export const attempts: Projection = {
  name: 'latest_attempts',
  version: 1,
  tables: ['progress.latest_attempts'],
  on: {
    'academy.progress.attempt-started.v1': ({ data }, db) =>
      db.query(
        `insert into progress.latest_attempts values ($1, $2, $3)
         on conflict (learner_id, module_id) do update set attempt_id = excluded.attempt_id`,
        [data.learnerId, data.moduleId, data.attemptId],
      ),
    'academy.progress.attempt-graded.v1': ({ data }, db) =>
      db.query(
        `update progress.latest_attempts set passed_attempt_id = $3
         where learner_id = $1 and module_id = $2 and $4`,
        [data.learnerId, data.moduleId, data.attemptId, data.passed],
      ),
  },
};
