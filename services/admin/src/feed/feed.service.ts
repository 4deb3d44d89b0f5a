import type { PublicEvent, PublicEventType, PublicFact } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { createHash } from 'node:crypto';
import type { Admission } from './select-publishable';
import type { Source } from './to-public-events';

/**
 * Every public event, numbered from 1. Only a restore leaves a gap.
 * Each channel follows it with a position.
 */
@Injectable()
export class Feed {
  private readonly followers: { wake(): void }[] = [];

  constructor(private readonly db: Database) {}

  wakeOnGrowth(follower: { wake(): void }): void {
    this.followers.push(follower);
  }

  /** The lock lasts until the commit, so nobody can see an event before all those ahead of it. */
  async append(admitted: Admission['admitted']): Promise<void> {
    await this.db.takeTurn('feed');
    let position = await this.end();
    const gaps = await this.db.query<{ position: string; since: Date | null }>(
      'select position, since from admin.feed_gaps where position > $1',
      [position],
    );
    const events = admitted.flatMap(({ source, facts }) => {
      const due = gaps.filter(({ since }) => !since || new Date(source.time) > since);
      position = Math.max(position, ...due.map((gap) => Number(gap.position)));
      return facts.map((fact, index) => envelop(fact, source, index, ++position));
    });

    await this.db.query(
      `insert into admin.feed
       select (event->>'sequence')::bigint, event->>'type', (event->>'subject')::uuid,
         (event->>'time')::timestamptz, event
       from json_array_elements($1) as event`,
      [JSON.stringify(events)],
    );
    this.db.afterCommit(() => {
      for (const follower of this.followers) follower.wake();
    });
  }

  /**
   * Leaves out the numbers up to this one, which lost events may have had. With `since`, events from
   * before that time, which were on their way, still take the next numbers as they did at first.
   */
  async skipTo(position: number, since: string | null = null): Promise<void> {
    await this.db.query('insert into admin.feed_gaps (position, since) values ($1, $2)', [
      position,
      since,
    ]);
  }

  async countAfter(position: number): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(*)::int from admin.feed where position > $1',
      [position],
    );
    return row?.count ?? 0;
  }

  /** The newest event's position. */
  async end(): Promise<number> {
    const [row] = await this.db.query<{ max: string | null }>(
      'select max(position) from admin.feed',
    );
    return Number(row?.max ?? 0);
  }

  async at(position: number): Promise<PublicEvent | undefined> {
    const [row] = await this.db.query<{ event: PublicEvent }>(
      'select event from admin.feed where position = $1',
      [position],
    );
    return row?.event;
  }

  /** `readTo` is where the next read starts, which is past any events that were not wanted. */
  async read(after: number, limit: number, types: PublicEventType[] = []) {
    const end = await this.end();
    const rows = await (types.length === 0
      ? this.db.query<Row>(EVERY_TYPE, [after, end, limit])
      : this.db.query<Row>(SOME_TYPES, [after, end, limit, [...new Set(types)]]));

    const events = rows.map(({ event }) => event);
    return { events, readTo: Number(events[limit - 1]?.sequence ?? end) };
  }
}

interface Row {
  event: PublicEvent;
}

const RANGE = 'position > $1 and position <= $2 order by position limit $3';
const EVERY_TYPE = `select event from admin.feed where ${RANGE}`;

/** Type by type, so that a rare one costs no more than a common one. */
const SOME_TYPES = `
  select event from unnest($4::text[]) as wanted,
    lateral (select position, event from admin.feed where type = wanted and ${RANGE}) as found
  order by position limit $3`;

function envelop(fact: PublicFact, cause: Source, index: number, position: number): PublicEvent {
  const { learnerId } = fact.data;
  return {
    specversion: '1.0',
    id: index === 0 ? cause.id : derivedId(cause.id, fact.type),
    source: cause.source,
    subject: learnerId,
    time: cause.time,
    datacontenttype: 'application/json',
    partitionkey: learnerId,
    sequence: String(position).padStart(16, '0'),
    ...fact,
  };
}

/** A version 5 UUID, for the second public event that one logged event makes. */
function derivedId(namespace: string, name: string): string {
  const bytes = Buffer.from(namespace.replaceAll('-', ''), 'hex');
  const hash = createHash('sha1').update(bytes).update(name).digest();
  hash.writeUInt8((hash.readUInt8(6) & 0x0f) | 0x50, 6);
  hash.writeUInt8((hash.readUInt8(8) & 0x3f) | 0x80, 8);
  return hash.toString('hex', 0, 16).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}
