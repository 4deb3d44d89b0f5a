import type { StreakExtended, StreakGrace } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { StreakHistory } from './streak.decider';

export interface LearnerDay {
  learnerId: string;
  day: string;
}

interface HistoryRow extends Omit<StreakHistory, 'studied'> {
  studied: string[];
}

/** A move excuses one day at most, so its graces are spent once one of them has been used. */
const HISTORY = `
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

@Injectable()
export class StreakRepository {
  constructor(private readonly db: Database) {}

  async getHistory(learnerId: string, now: Date): Promise<StreakHistory> {
    const [row] = await this.db.query<HistoryRow>(HISTORY, [learnerId, now]);
    return {
      studied: new Set(row?.studied),
      freezes: row?.freezes ?? [],
      excused: row?.excused ?? [],
      graceDay: row?.graceDay ?? null,
    };
  }

  /** The index of the first mention of each day that does not count towards its streak yet. */
  async findUncountedIndexes(days: LearnerDay[]): Promise<Set<number>> {
    const rows = await this.db.query<{ index: number }>(
      `select min(index)::int - 1 as index
       from unnest($1::uuid[], $2::date[]) with ordinality as studied (learner_id, day, index)
       where not exists (
         select from progress.streak_days counted
         where counted.learner_id = studied.learner_id and counted.day = studied.day
       )
       group by learner_id, day`,
      [days.map(({ learnerId }) => learnerId), days.map(({ day }) => day)],
    );
    return new Set(rows.map(({ index }) => index));
  }

  async addDay({ learnerId, day, excusedDay }: StreakExtended['data']): Promise<void> {
    await this.db.query(
      'insert into progress.streak_days (learner_id, day, excused_day) values ($1, $2, $3)',
      [learnerId, day, excusedDay],
    );
  }

  async addFreeze({ learnerId, day }: LearnerDay): Promise<void> {
    await this.db.query('insert into progress.freezes (learner_id, day) values ($1, $2)', [
      learnerId,
      day,
    ]);
  }

  async replaceGraces(learnerId: string, graces: StreakGrace[]): Promise<void> {
    await this.db.query('delete from progress.streak_graces where learner_id = $1', [learnerId]);
    for (const { day, until } of graces) {
      await this.db.query(
        'insert into progress.streak_graces (learner_id, day, until) values ($1, $2, $3)',
        [learnerId, day, until],
      );
    }
  }
}
