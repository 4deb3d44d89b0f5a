import type { TimeStudied } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { BACKLOG, type Span } from './study-time.decider';

@Injectable()
export class StudyTimeRepository {
  constructor(private readonly db: Database) {}

  /** The counted spans that overlap a window, oldest first. */
  async listSpans(learnerId: string, window: Span): Promise<Span[]> {
    const rows = await this.db.query<{ startsAt: Date; endsAt: Date }>(
      `select starts_at as "startsAt", ends_at as "endsAt" from progress.study_spans
       where learner_id = $1 and ends_at > $2 and starts_at < $3 order by ends_at`,
      [learnerId, new Date(window.from), new Date(window.until)],
    );
    return rows.map(({ startsAt, endsAt }) => ({
      from: startsAt.getTime(),
      until: endsAt.getTime(),
    }));
  }

  /** How much of the backlog's allowance is used up. */
  async sumBacklogSeconds(learnerId: string, now: Date): Promise<number> {
    const [row] = await this.db.query<{ seconds: number | null }>(
      `select extract(epoch from sum(ends_at - starts_at))::int as seconds from progress.study_spans
       where learner_id = $1 and reported_at > $2
         and reported_at - ends_at > $3::int * interval '1 second'`,
      [learnerId, new Date(now.getTime() - BACKLOG.periodMs), BACKLOG.afterSeconds],
    );
    return row?.seconds ?? 0;
  }

  async sumSecondsOnDay(learnerId: string, day: string): Promise<number> {
    const [row] = await this.db.query<{ seconds: number }>(
      'select seconds from progress.daily_time where learner_id = $1 and day = $2',
      [learnerId, day],
    );
    return row?.seconds ?? 0;
  }

  /** The days with any study time, oldest first. */
  listDailyTotals(learnerId: string): Promise<{ day: string; seconds: number }[]> {
    return this.db.query(
      `select to_char(day, 'YYYY-MM-DD') as day, seconds from progress.daily_time
       where learner_id = $1 order by day`,
      [learnerId],
    );
  }

  async addSeconds({ learnerId, day, seconds }: TimeStudied['data']): Promise<void> {
    await this.db.query(
      `insert into progress.daily_time as old (learner_id, day, seconds) values ($1, $2, $3)
       on conflict (learner_id, day) do update set seconds = old.seconds + excluded.seconds`,
      [learnerId, day, seconds],
    );
  }

  async addSpan(
    { learnerId, until, seconds }: TimeStudied['data'],
    reportedAt: string,
  ): Promise<void> {
    await this.db.query(
      `insert into progress.study_spans (learner_id, starts_at, ends_at, reported_at)
       values ($1, $2::timestamptz - $3::int * interval '1 second', $2, $4)
       on conflict do nothing`,
      [learnerId, until, seconds, reportedAt],
    );
  }
}
