import type { Projection } from '@academy/event-sourcing';

/** Only finds a learner's newest attempt at a module. The attempt itself is read from its stream. */
export const attempts: Projection = {
  tables: ['progress.latest_attempts'],
  on: {
    'academy.progress.attempt-started.v1': ({ data }, db) =>
      db.query(
        `insert into progress.latest_attempts values ($1, $2, $3)
         on conflict (learner_id, module_id) do update set attempt_id = excluded.attempt_id`,
        [data.learnerId, data.moduleId, data.attemptId],
      ),
  },
};
