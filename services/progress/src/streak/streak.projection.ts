import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';
import type { Habit } from './streak.decider';

export const streakDays: Projection = {
  name: 'streak_days',
  version: 1,
  tables: ['progress.streak_days', 'progress.freezes', 'progress.streak_graces'],
  on: {
    'academy.progress.streak-extended.v1': ({ data }, db) =>
      db.query(
        'insert into progress.streak_days (learner_id, day, excused_day) values ($1, $2, $3)',
        [data.learnerId, data.day, data.excusedDay],
      ),
    'academy.progress.freeze-bought.v1': ({ data }, db) =>
      db.query('insert into progress.freezes values ($1, $2)', [data.learnerId, data.day]),
    // Only the last move counts, so going there and back excuses nothing.
    'academy.accounts.time-zone-changed.v1': async ({ data: { userId, graces } }, db) => {
      await db.query('delete from progress.streak_graces where learner_id = $1', [userId]);
      for (const { day, until } of graces) {
        await db.query(
          'insert into progress.streak_graces (learner_id, day, until) values ($1, $2, $3)',
          [userId, day, until],
        );
      }
    },
  },
};

/** A move excuses one day at most, so its graces are spent once one of them has been used. */
const HABIT = `
  select
    array(select to_char(day, 'YYYY-MM-DD') from progress.streak_days where learner_id = $1) as studied,
    array(select day from progress.freezes where learner_id = $1) as freezes,
    array(
      select excused_day from progress.streak_days where learner_id = $1 and excused_day is not null
    ) as excused,
    (
      select min(grace.day) from progress.streak_graces grace
      where learner_id = $1 and until > $2
        and not exists (
          select from progress.streak_days where learner_id = $1 and day = grace.day::date
        )
        and not exists (
          select from progress.streak_graces spent join progress.streak_days using (learner_id)
          where learner_id = $1 and excused_day = spent.day
        )
    ) as "graceDay"`;

interface HabitRow {
  studied: string[];
  freezes: string[];
  excused: string[];
  graceDay: string | null;
}

export async function habitOf(db: Database, learnerId: string, now: Date): Promise<Habit> {
  const [row] = await db.query<HabitRow>(HABIT, [learnerId, now]);
  return {
    studied: new Set(row?.studied),
    freezes: row?.freezes ?? [],
    excused: row?.excused ?? [],
    graceDay: row?.graceDay ?? null,
  };
}
