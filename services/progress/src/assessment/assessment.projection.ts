import type { AssessmentCompleted } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

export type Sitting = AssessmentCompleted['data'] & { completedAt: string };

export const sittingRows: Projection = {
  name: 'assessments',
  version: 1,
  tables: ['progress.assessments'],
  on: {
    'academy.progress.assessment-completed.v1': ({ data, time }, db) =>
      db.query('insert into progress.assessments values ($1, $2, $3)', [
        data.learnerId,
        data.number,
        { ...data, completedAt: time },
      ]),
  },
};

/** Newest first, so the baseline is last. */
export async function sittingsOf(db: Database, learnerId: string): Promise<Sitting[]> {
  const rows = await db.query<{ sitting: Sitting }>(
    'select sitting from progress.assessments where learner_id = $1 order by number desc',
    [learnerId],
  );
  return rows.map(({ sitting }) => sitting);
}
