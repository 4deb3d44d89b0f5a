import { PUBLIC_EVENT_TYPES, type PublicEvent, type PublicEventType } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { toStoredTypes } from './event-versions';

/** What a reader wants of the feed. An empty list stands for all. */
export interface FeedFilter {
  types: readonly PublicEventType[];
  courseIds: string[];
}

/** It passes every filter of courses, since any reader may hold data of that learner. */
const ERASED: PublicEventType = 'academy.accounts.learner-erased.v1';

/** Whether a row of the feed passes a filter. It takes the parameters that `toFilterValues` fills. */
export const passesFilterSql = (types: string, courseIds: string) => `
  (${types}::text[] = '{}' or type = any(${types}))
  and (${courseIds}::text[] = '{}' or type = '${ERASED}' or (course_id = any(${courseIds})) is true)`;

export const toFilterValues = ({ types, courseIds }: FeedFilter) => [
  toStoredTypes(types),
  courseIds,
];

interface Row {
  event: PublicEvent;
}

interface Gap {
  position: string;
  since: Date | null;
}

const RANGE = 'position > $1 and position <= $2 order by position limit $3';

const EVERY_TYPE = `select event from admin.feed where ${RANGE}`;

/** Type by type, so that a rare one costs no more than a common one. */
const SOME_TYPES = `
  select event from unnest($4::text[]) as wanted,
    lateral (select position, event from admin.feed where type = wanted and ${RANGE}) as found
  order by position limit $3`;

/** The same for each course. Only the page's own events are read from the table. */
const SOME_COURSES = `
  select event from admin.feed where position = any(array(
    select position from unnest($4::text[]) as wanted, unnest($5::text[]) as course,
      lateral (
        select position from admin.feed where course_id = course and type = wanted and ${RANGE}
      ) as found
    union all (
      select position from admin.feed where type = '${ERASED}' and '${ERASED}' = any($4) and ${RANGE}
    )
    order by position limit $3
  )) order by position`;

/** Every public event, numbered from 1. Only a restore leaves a gap. */
@Injectable()
export class FeedRepository {
  constructor(private readonly db: Database) {}

  async countAfter(position: number): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(*)::int from admin.feed where position > $1',
      [position],
    );
    return row?.count ?? 0;
  }

  async countByCourse(courseId: string): Promise<number> {
    const [row] = await this.db.query<{ count: number }>(
      'select count(*)::int from admin.feed where course_id = $1',
      [courseId],
    );
    return row?.count ?? 0;
  }

  /** The newest event's position. */
  async findLastPosition(): Promise<number> {
    const [row] = await this.db.query<{ max: string | null }>(
      'select max(position) from admin.feed',
    );
    return Number(row?.max ?? 0);
  }

  async findByPosition(position: number): Promise<PublicEvent | undefined> {
    const [row] = await this.db.query<{ event: PublicEvent }>(
      'select event from admin.feed where position = $1',
      [position],
    );
    return row?.event;
  }

  /** `readTo` is where the next read starts, which is past any events that were not wanted. */
  async read(after: number, limit: number, filter: FeedFilter = { types: [], courseIds: [] }) {
    const end = await this.findLastPosition();
    const rows = await this.select([after, end, limit], filter);

    const events = rows.map(({ event }) => event);
    return { events, readTo: Number(events[limit - 1]?.sequence ?? end) };
  }

  /** Each event goes to the position that its `sequence` names. */
  async insert(events: PublicEvent[]): Promise<void> {
    await this.db.query(
      `insert into admin.feed (position, type, learner_id, time, event)
       select (event->>'sequence')::bigint, event->>'type', (event->>'subject')::uuid,
         (event->>'time')::timestamptz, event
       from json_array_elements($1) as event`,
      [JSON.stringify(events)],
    );
  }

  /** The first position up to `last` whose event happened since that time. */
  async findFirstPositionSince(time: Date, last: string): Promise<string | undefined> {
    const [first] = await this.db.query<{ position: string }>(
      `with since as materialized (select position from admin.feed where time >= $1)
       select min(position) as position from since having min(position) <= $2`,
      [time, last],
    );
    return first?.position;
  }

  listGapsAfter(position: number): Promise<Gap[]> {
    return this.db.query('select position, since from admin.feed_gaps where position > $1', [
      position,
    ]);
  }

  /**
   * Leaves out the numbers up to this one, which lost events may have had. With `since`, events from
   * before that time, which were on their way, still take the next numbers as they did at first.
   */
  async addGap(position: number, since: string | null = null): Promise<void> {
    await this.db.query('insert into admin.feed_gaps (position, since) values ($1, $2)', [
      position,
      since,
    ]);
  }

  private select(range: number[], { types, courseIds }: FeedFilter): Promise<Row[]> {
    const storedTypes = types.length > 0 ? toStoredTypes(types) : PUBLIC_EVENT_TYPES;
    if (courseIds.length > 0) {
      return this.db.query(SOME_COURSES, [...range, storedTypes, [...new Set(courseIds)]]);
    }
    if (types.length > 0) return this.db.query(SOME_TYPES, [...range, storedTypes]);
    return this.db.query(EVERY_TYPE, range);
  }
}
