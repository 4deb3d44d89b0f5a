import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

export const streakDays: Projection = {
  tables: ['progress.streak_days'],
  on: {
    'academy.progress.streak-extended.v1': ({ data }, db) =>
      db.query('insert into progress.streak_days values ($1, $2)', [data.learnerId, data.day]),
  },
};

export async function daysStudied(db: Database, learnerId: string): Promise<Set<string>> {
  const rows = await db.query<{ day: string }>(
    `select to_char(day, 'YYYY-MM-DD') as day from progress.streak_days where learner_id = $1`,
    [learnerId],
  );
  return new Set(rows.map(({ day }) => day));
}
