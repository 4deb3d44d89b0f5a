import { upcast, withOlderTypes, type RecordedEvent } from '@academy/contracts';
import type { Database } from '@academy/platform';
import { EVENT_COLUMNS, toRecordedEvent, type EventRow } from '../store/event-row';
import type { AnyProjection } from '../features/projection';
import { pages } from '../store/log-pages';
import { isOwn, getEventTypes } from '../features/apply-projections';

/** How far a service's history went at some moment. */
export interface Checkpoint {
  logPosition: number;
  inboxPosition: number;
  /** The inbox rows before `inboxPosition` that were still waiting, such as parked ones. */
  unhandled: number[];
}

export const BEGINNING: Checkpoint = { logPosition: 0, inboxPosition: 0, unhandled: [] };

/** The events that a projection has been given: its service's own, and the handled ones of the inbox. */
export class History {
  private readonly ownTypes: string[];
  private readonly receivedTypes: string[];

  constructor(
    private readonly db: Database,
    projection: AnyProjection,
  ) {
    const types = withOlderTypes(getEventTypes(projection));
    this.ownTypes = types.filter((type) => isOwn(db, type));
    this.receivedTypes = types.filter((type) => !isOwn(db, type));
  }

  async size(): Promise<number> {
    const { schema } = this.db;
    const [row] = await this.db.transaction(async () => {
      await this.db.liftTimeLimits();
      return this.db.query<{ logged: number; received: number }>(
        `select (select count(*) from ${schema}.events where type = any($1))::int as logged,
           (select count(*) from ${schema}.inbox where done and event->>'type' = any($2))::int as received`,
        [this.ownTypes, this.receivedTypes],
      );
    });
    return row ? row.logged + row.received : 0;
  }

  /** Holds up writers until the transaction ends, so that no event can commit behind a checkpoint. */
  async pauseWriters(): Promise<void> {
    const { schema } = this.db;
    await this.db.query(`lock table ${schema}.events, ${schema}.inbox in share mode`);
  }

  async checkpoint(): Promise<Checkpoint> {
    const { schema } = this.db;
    const [row] = await this.db.query<{ checkpoint: Checkpoint }>(
      `with handled as (select coalesce(max(position), 0) as last from ${schema}.inbox where done)
       select json_build_object(
         'logPosition', (select coalesce(max(position), 0) from ${schema}.events),
         'inboxPosition', last,
         'unhandled', array(
           select position from ${schema}.inbox where not done and position < last order by position
         )
       ) as checkpoint from handled`,
    );
    return row?.checkpoint ?? BEGINNING;
  }

  /** In pages, upcast, and in order for each key. */
  async *readBetween(start: Checkpoint, end: Checkpoint): AsyncGenerator<RecordedEvent[]> {
    if (this.receivedTypes.length > 0) yield* this.receivedBetween(start, end);
    if (this.ownTypes.length > 0) yield* this.loggedBetween(start, end);
  }

  private async *receivedBetween(start: Checkpoint, end: Checkpoint) {
    const rowPages = pages<{ event: RecordedEvent }>(this.db, {
      select: `select position, event from ${this.db.schema}.inbox
        where done and (position > $1 or position = any($2))
          and position <= $3 and position <> all($4) and event->>'type' = any($5)`,
      values: [
        start.inboxPosition,
        start.unhandled,
        end.inboxPosition,
        end.unhandled,
        this.receivedTypes,
      ],
      payload: 'event',
      after: Math.min(start.inboxPosition, (start.unhandled[0] ?? Infinity) - 1),
    });
    for await (const rows of rowPages) yield rows.map(({ event }) => upcast(event));
  }

  private async *loggedBetween(start: Checkpoint, end: Checkpoint) {
    const { schema } = this.db;
    const rowPages = pages<EventRow>(this.db, {
      select: `select position, ${EVENT_COLUMNS} from ${schema}.events
        where position <= $1 and type = any($2)`,
      values: [end.logPosition, this.ownTypes],
      payload: 'data',
      after: start.logPosition,
    });
    for await (const rows of rowPages)
      yield rows.map((row) => upcast(toRecordedEvent(schema, row)));
  }
}
