import type { Database } from '@academy/platform';
import type { Bus } from './bus';
import { EVENT_COLUMNS, recorded, type EventRow } from './event-row';
import { Lease } from './lease';

const BATCH = 200;

/**
 * Moves a service's outbox onto the bus. It drains rather than following a cursor, because a
 * cursor would skip an event whose transaction commits after one with a higher position.
 */
export class Relay {
  private readonly lease: Lease;

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
    holder: string,
  ) {
    this.lease = new Lease(db, 'relay', holder);
  }

  /** Publishes one batch, and says whether more is waiting. */
  async step(): Promise<boolean> {
    const { schema } = this.db;
    const rows = await this.db.query<EventRow & { position: string }>(
      `select position, ${EVENT_COLUMNS} from ${schema}.events
       where position = any(array(select position from ${schema}.outbox order by position limit ${BATCH}))
       order by position`,
    );
    // Asked for only when there is work, so that an idle academy writes nothing to disk.
    if (rows.length === 0 || !(await this.lease.hold())) return false;

    await this.bus.publish(rows.map((row) => recorded(schema, row)));
    await this.db.query(`delete from ${schema}.outbox where position = any($1)`, [
      rows.map(({ position }) => position),
    ]);
    return rows.length === BATCH;
  }

  release(): Promise<void> {
    return this.lease.release();
  }
}
