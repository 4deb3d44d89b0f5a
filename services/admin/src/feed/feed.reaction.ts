import type { EventOf } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { admit, placeOf, type Told } from './select-publishable';
import { Feed } from './feed.service';
import { learnerOf, SOURCE_TYPES, type Source } from './to-public-events';
import { titlesIn } from './title.projection';

const PUBLISHED = 'academy.catalogue.module-published.v1';
type Cause = Source | EventOf<typeof PUBLISHED>;

/** Writes the feed. It is no projection: a rebuild would number it anew, under its readers. */
@Injectable()
export class FeedReaction implements Reaction<Cause['type']> {
  readonly types = [...SOURCE_TYPES, PUBLISHED] as const;

  constructor(
    private readonly db: Database,
    private readonly feed: Feed,
  ) {}

  async react(causes: Cause[]): Promise<void> {
    const fresh = causes.filter((cause) => cause.type !== PUBLISHED);
    const hasNewTitles = fresh.length < causes.length;
    const events = [
      ...(await this.takeEarly(hasNewTitles ? null : fresh.map(learnerOf))),
      ...fresh,
    ];
    if (events.length === 0) return;

    const told = await this.toldOf(events.map(learnerOf));
    const titleOf = await titlesIn(
      this.db,
      events.flatMap((each) => placeOf(each).moduleId ?? []),
    );
    const { admitted, early } = admit(events, told, titleOf);

    await this.feed.append(admitted);
    await this.remember(told);
    if (early.length > 0) await this.keepEarly(early);
  }

  /** These learners', or everyone's. */
  private async takeEarly(learnerIds: string[] | null): Promise<Source[]> {
    const rows = await this.db.query<{ event: Source }>(
      `with taken as (
         delete from admin.feed_early where $1::uuid[] is null or learner_id = any($1) returning *
       )
       select event from taken order by position`,
      [learnerIds],
    );
    return rows.map(({ event }) => event);
  }

  private async keepEarly(events: Source[]): Promise<void> {
    await this.db.query(
      'insert into admin.feed_early (learner_id, event) select * from unnest($1::uuid[], $2::jsonb[])',
      [events.map(learnerOf), events],
    );
  }

  private async toldOf(learnerIds: string[]): Promise<Map<string, Told>> {
    const rows = await this.db.query<Told & { id: string }>(
      'select * from admin.feed_learners where id = any($1)',
      [learnerIds],
    );
    return new Map(rows.map(({ id, ...told }) => [id, told]));
  }

  private async remember(told: Map<string, Told>): Promise<void> {
    await this.db.query(
      `insert into admin.feed_learners
       select * from json_populate_recordset(null::admin.feed_learners, $1)
       on conflict (id) do update set xp = excluded.xp, erased = excluded.erased`,
      [JSON.stringify(Array.from(told, ([id, learner]) => ({ id, ...learner })))],
    );
  }
}
