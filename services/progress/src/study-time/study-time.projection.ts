import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

export const dailyTime: Projection = {
  name: 'daily_time',
  version: 1,
  tables: ['progress.daily_time'],
  on: {
    'academy.progress.time-studied.v1': ({ data }, db) =>
      db.query(
        `insert into progress.daily_time as old values ($1, $2, $3)
         on conflict (learner_id, day) do update set seconds = old.seconds + excluded.seconds`,
        [data.learnerId, data.day, data.seconds],
      ),
  },
};

export async function secondsByDay(db: Database, learnerId: string): Promise<Map<string, number>> {
  const rows = await db.query<{ day: string; seconds: number }>(
    `select to_char(day, 'YYYY-MM-DD') as day, seconds from progress.daily_time
     where learner_id = $1`,
    [learnerId],
  );
  return new Map(rows.map(({ day, seconds }) => [day, seconds]));
}
