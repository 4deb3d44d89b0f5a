import type { Projection } from '@academy/event-sourcing';

/** The moments that have been counted as study, so that a late report can claim only the others. */
export const studySpans: Projection = {
  name: 'study_spans',
  version: 1,
  tables: ['progress.study_spans'],
  on: {
    'academy.progress.time-studied.v1': ({ data, time }, db) =>
      db.query(
        `insert into progress.study_spans (learner_id, starts_at, ends_at, reported_at)
         values ($1, $2::timestamptz - $3::int * interval '1 second', $2, $4) on conflict do nothing`,
        [data.learnerId, data.until, data.seconds, time],
      ),
  },
};
