import type { EventOf } from '@academy/contracts';
import { EventStore, type Reaction } from '@academy/event-sourcing';
import { causedBy, Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { streakDay } from './streak.decider';
import { habitOf } from './streak.projection';

const STUDYING = [
  'academy.progress.section-completed.v1',
  'academy.progress.video-watched.v1',
  'academy.progress.question-answered.v1',
  'academy.progress.card-reviewed.v1',
  'academy.progress.time-studied.v1',
] as const;
type Studying = EventOf<(typeof STUDYING)[number]>;

/** Reading counts once there has been a minute of it: opening a page is not studying. */
const counts = ({ type, data }: Studying) =>
  type !== 'academy.progress.time-studied.v1' || (data.secondsThatDay >= 60 && !data.late);

@Injectable()
export class StreakReaction implements Reaction<Studying['type']> {
  readonly types = STUDYING;

  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly live: LiveUpdates,
  ) {}

  async react(events: Studying[]): Promise<void> {
    for (const event of await this.firstOfTheirDay(events.filter(counts))) {
      const { learnerId, day } = event.data;
      const stream = { name: `streak-${learnerId}-${day}`, decider: streakDay, owner: learnerId };
      const habit = await habitOf(this.db, learnerId, new Date(event.time));
      const command = { learnerId, day, habit };

      for (const { data } of (await this.store.execute(stream, command, causedBy(event))).events) {
        this.live.tell(learnerId, { type: 'streak', currentStreak: data.streak });
      }
    }
  }

  /** Nearly every event is of a day that counts already, and one query sets all those aside. */
  private async firstOfTheirDay(events: Studying[]): Promise<Studying[]> {
    const rows = await this.db.query<{ index: number }>(
      `select min(index)::int - 1 as index
       from unnest($1::uuid[], $2::date[]) with ordinality as studied (learner_id, day, index)
       where not exists (
         select from progress.streak_days counted
         where counted.learner_id = studied.learner_id and counted.day = studied.day
       )
       group by learner_id, day order by 1`,
      [events.map(({ data }) => data.learnerId), events.map(({ data }) => data.day)],
    );
    return rows.flatMap(({ index }) => events[index] ?? []);
  }
}
