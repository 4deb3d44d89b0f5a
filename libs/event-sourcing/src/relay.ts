import type { Database } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bus } from './bus';
import { EVENT_COLUMNS, recorded, type EventRow } from './event-row';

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
  private readonly holder = randomUUID();

  constructor(
    private readonly db: Database,
    private readonly bus: Bus,
  ) {}

  /** Publishes one batch, and says whether more is waiting. */
  async step(): Promise<boolean> {
    const { schema } = this.db;
    const rows = await this.db.query<EventRow & { position: string }>(
      `select position, ${EVENT_COLUMNS} from ${schema}.events
       where position = any(array(select position from ${schema}.outbox order by position limit ${BATCH}))
       order by position`,
    );
    if (rows.length === 0) return false;
    if (!(await this.takeLease())) return sleep(WAIT_FOR_LEASE_MS, true);

    await this.bus.publish(rows.map((row) => recorded(schema, row)));
    await this.db.query(
      `with released as (delete from ${schema}.leases where name = 'relay' and holder = $2)
       delete from ${schema}.outbox where position = any($1)`,
      [rows.map(({ position }) => position), this.holder],
    );
    return rows.length === BATCH;
  }

  /** For one batch at a time, so that whichever replica commits can publish at once. */
  private async takeLease(): Promise<boolean> {
    const taken = await this.db.query(
      `insert into ${this.db.schema}.leases as lease values ('relay', $1, now() + '${LEASE}')
       on conflict (name) do update set holder = $1, expires_at = excluded.expires_at
       where lease.holder = $1 or lease.expires_at < now()
       returning name`,
      [this.holder],
    );
    return taken.length > 0;
  }
}
