import type { Database } from '@academy/platform';
import { setTimeout as sleep } from 'node:timers/promises';
import { Lease } from '../lease';

/** How long others wait for a process that has died in a rebuild. */
const LEASE = '10 seconds';
const RETRY_MS = 250;

/** Lets one process at a time rebuild in a service. */
export class RebuildLease {
  private readonly lease = new Lease(this.db, 'rebuild', LEASE);

  private constructor(private readonly db: Database) {}

  /** Waits for the lease, and holds it until `work` ends. */
  static async during<T>(db: Database, work: (lease: RebuildLease) => Promise<T>): Promise<T> {
    const rebuildLease = new RebuildLease(db);
    const { lease } = rebuildLease;
    while ((await lease.take()) !== 'taken') await sleep(RETRY_MS);
    try {
      return await work(rebuildLease);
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
    if (!(await this.lease.renew())) throw new Error('Another process has taken over the rebuild');
  }
}
