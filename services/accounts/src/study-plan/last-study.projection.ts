import type { Projection } from '@academy/event-sourcing';

/** A copy of each learner's latest day of study, so that nobody is reminded of what they have done. */
export const lastStudy: Projection = {
  name: 'last_study',
  version: 1,
  tables: ['accounts.last_study'],
  on: {
    'academy.progress.streak-extended.v1': ({ data: { learnerId, day, streak } }, db) =>
      db.query(
        `insert into accounts.last_study as old values ($1, $2, $3)
         on conflict (user_id) do update set day = greatest(old.day, $2), streak = $3`,
        [learnerId, day, streak],
      ),
  },
};
