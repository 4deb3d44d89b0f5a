import type { Database } from '@academy/platform';
import { setTimeout as sleep } from 'node:timers/promises';
import { Lease } from '../lease';
import { isFull, withinBatchSize, type Batched } from '../store/batch-size';
import type { Bus } from './bus';
import { EVENT_COLUMNS, toRecordedEvent, type EventRow } from '../store/event-row';

const BATCH = 200;

/**
 * After this, another process may publish the same batch. That is harmless: it starts from the
 * same oldest event, and inboxes ignore what they have.
 */
const LEASE = '3 seconds';
const WAIT_FOR_LEASE_MS = 25;

/**
 * Moves a service's outbox onto the bus. It drains rather than following a cursor, because a
 * cursor would skip an event whose transaction commits after one with a higher position.
 */
export class Relay {
  /** Held for one batch at a time, so that whichever replica commits can publish at once. */
  private readonly lease = new Lease(this.db, 'relay', LEASE);

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
  ) {}

  /** Publishes one batch, and says whether more is waiting. */
  async step(): Promise<boolean> {
    const { schema } = this.db;
    const lease = await this.lease.take(`select from ${schema}.outbox`);
    if (lease === 'not needed') return false;
    if (lease === 'held by another') return sleep(WAIT_FOR_LEASE_MS, true);

    const oldest = `select position, ${EVENT_COLUMNS} from ${schema}.events
       where position = any(array(select position from ${schema}.outbox order by position limit ${BATCH}))`;
    const rows = await this.db.query<EventRow & Batched>(withinBatchSize(oldest, 'data'));

    await this.bus.publish(rows.map((row) => toRecordedEvent(schema, row)));
    const published = rows.map(({ position }) => position);
    await this.lease.release(`delete from ${schema}.outbox where position = any($3)`, [published]);
    return isFull(rows, BATCH);
  }
}

/** Whether more than so many of the service's events wait to be published. */
export async function isOutboxLongerThan(db: Database, count: number): Promise<boolean> {
  const rows = await db.query(`select from ${db.schema}.outbox offset $1 limit 1`, [count]);
  return rows.length > 0;
}
