import { upcast } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FeedLearner } from './select-publishable';
import { learnerIdIn, type SourceEvent } from './to-public-events';

/** What the feed remembers between batches: its learners, and the events that came too early. */
@Injectable()
export class FeedStateRepository {
  constructor(private readonly db: Database) {}

  /** These learners', or everyone's. An earlier release may have kept them, so they are upcast. */
  async takeEarly(learnerIds: string[] | null): Promise<SourceEvent[]> {
    const rows = await this.db.query<{ event: SourceEvent }>(
      `with taken as (
         delete from admin.feed_early where $1::uuid[] is null or learner_id = any($1)
         returning position, event
       )
       select event from taken order by position`,
      [learnerIds],
    );
    return rows.map(({ event }) => upcast(event));
  }

  async keepEarly(events: SourceEvent[]): Promise<void> {
    await this.db.query(
      `insert into admin.feed_early (learner_id, event)
       select learner_id, event from unnest($1::uuid[], $2::jsonb[]) as early (learner_id, event)`,
      [events.map(learnerIdIn), events],
    );
  }

  async findLearners(learnerIds: string[]): Promise<Map<string, FeedLearner>> {
    const rows = await this.db.query<FeedLearner & { id: string }>(
      'select id, xp, erased from admin.feed_learners where id = any($1)',
      [learnerIds],
    );
    return new Map(rows.map(({ id, ...learner }) => [id, learner]));
  }

  async saveLearners(learners: Map<string, FeedLearner>): Promise<void> {
    await this.db.query(
      `insert into admin.feed_learners (id, xp, erased)
       select id, xp, erased from json_populate_recordset(null::admin.feed_learners, $1)
       on conflict (id) do update set xp = excluded.xp, erased = excluded.erased`,
      [JSON.stringify(Array.from(learners, ([id, learner]) => ({ id, ...learner })))],
    );
  }

  async countEarly(): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(*)::int from admin.feed_early',
    );
    return row?.count ?? 0;
  }
}
