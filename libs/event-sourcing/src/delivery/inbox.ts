import type { RecordedEvent } from '@academy/contracts';
import type { Database } from '@academy/platform';
import { withinBatchSize, type Batched } from '../store/batch-size';
import { EVENT_COLUMNS, toRecordedEvent, type EventRow } from '../store/event-row';
import { getPublisher } from '../features/apply-projections';

export interface InboxRow extends Batched {
  event: RecordedEvent;
  failures: number;
}

/** The events that a service has been sent. Rows are kept, so a repeated id does nothing. */
export class Inbox {
  readonly service: string;
  private readonly table: string;

  constructor(
    private readonly db: Database,
    readonly types: ReadonlySet<string>,
    private readonly onArrival: () => void,
  ) {
    this.service = db.schema;
    this.table = `${db.schema}.inbox`;
  }

  async receive(events: RecordedEvent[]): Promise<void> {
    const wanted = events.filter(({ type }) => this.types.has(type));
    if (wanted.length === 0) return;

    await this.db.query(
      `insert into ${this.table} (id, key, event)
       select (event->>'id')::uuid, event->>'partitionkey', event
       from jsonb_array_elements($1) as event
       on conflict do nothing`,
      [JSON.stringify(wanted)],
    );
    this.onArrival();
  }

  /** For an event that came without its data. False if its publisher's log does not have it. */
  async receiveFromLog({ id, type, subject, streamversion }: RecordedEvent): Promise<boolean> {
    // This also keeps a stranger's text out of the SQL.
    if (!this.types.has(type)) return true;

    const publisher = getPublisher(type);
    const [row] = await this.db.query<EventRow>(
      `select ${EVENT_COLUMNS} from ${publisher}.events
       where stream = $1 and version::text = $2 and id::text = $3`,
      [subject, streamversion, id],
    );
    if (row) await this.receive([toRecordedEvent(publisher, row)]);
    return row !== undefined;
  }

  /** Takes no lock. The events may be held, or in another replica's hands. */
  async hasUnhandled(): Promise<boolean> {
    const rows = await this.db.query(
      `select from ${this.table} where not done order by position limit 1`,
    );
    return rows.length > 0;
  }

  /** The oldest unhandled events, leaving out those behind a held event of the same key. */
  waiting(limit: number): Promise<InboxRow[]> {
    const oldest = `select position, event, failures from ${this.table} candidate
       where not done and not exists (
         select from ${this.table} held
         where held.key = candidate.key and held.position <= candidate.position
           and held.held_until > now()
       )
       order by position limit $1`;
    return this.db.query<InboxRow>(withinBatchSize(oldest, 'event'), [limit]);
  }

  async markDone(rows: InboxRow[]): Promise<void> {
    await this.db.query(
      `update ${this.table} set done = true, held_until = null, error = null
       where position = any($1)`,
      [rows.map(({ position }) => position)],
    );
  }

  /** Holds an event back after a failure. One that is held for `Infinity` is parked. */
  async hold({ position }: InboxRow, milliseconds: number, error: string): Promise<void> {
    await this.db.query(
      `update ${this.table} set failures = failures + 1, error = $3,
         held_until = coalesce(now() + $2 * interval '1 millisecond', 'infinity')
       where position = $1 and not done`,
      [position, Number.isFinite(milliseconds) ? milliseconds : null, error],
    );
  }
}
