import type { Database } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long others wait for a process that has died in a rebuild. */
const LEASE = '10 seconds';
const RETRY_MS = 250;

/** Lets one process at a time rebuild in a service. A lock would not last over many transactions. */
export class RebuildLease {
  private readonly holder = randomUUID();
  private readonly table = `${this.db.schema}.leases`;

  private constructor(private readonly db: Database) {}

  /** Waits for the lease, and holds it until `work` ends. */
  static async during<T>(db: Database, work: (lease: RebuildLease) => Promise<T>): Promise<T> {
    const lease = new RebuildLease(db);
    while (!(await lease.take())) await sleep(RETRY_MS);
    try {
      return await work(lease);
    } finally {
      await lease.release();
    }
  }

  /** One transaction of the rebuild. It fails if another process has taken over meanwhile. */
  transaction<T>(work: () => Promise<T>): Promise<T> {
    return this.db.transaction(async () => {
      await this.db.liftTimeLimits();
      await this.renew();
      const result = await work();
      await this.renew();
      return result;
    });
  }

  async renew(): Promise<void> {
    const renewed = await this.db.query(
      `update ${this.table} set expires_at = clock_timestamp() + '${LEASE}'
       where name = 'rebuild' and holder = $1 returning name`,
      [this.holder],
    );
    if (renewed.length === 0) throw new Error('Another process has taken over the rebuild');
  }

  private async take(): Promise<boolean> {
    const taken = await this.db.query(
      `insert into ${this.table} as lease (name, holder, expires_at)
       values ('rebuild', $1, now() + '${LEASE}')
       on conflict (name) do update set holder = $1, expires_at = excluded.expires_at
       where lease.expires_at < now() returning name`,
      [this.holder],
    );
    return taken.length > 0;
  }

  private async release(): Promise<void> {
    await this.db.query(`delete from ${this.table} where name = 'rebuild' and holder = $1`, [
      this.holder,
    ]);
  }
}
