import type { Database } from '@academy/platform';

const LEASE_SECONDS = 5;

/** Gives a duty to one process at a time, without holding a connection while it is done. */
export class Lease {
  private renewAt = 0;

  constructor(
    private readonly db: Database,
    private readonly name: string,
    private readonly holder: string,
  ) {}

  /** Takes or renews the lease, and says whether this process has it. */
  async hold(): Promise<boolean> {
    const now = performance.now();
    if (now < this.renewAt) return true;

    const taken = await this.db.query(
      `insert into ${this.db.schema}.leases as lease (name, holder, expires_at)
       values ($1, $2, now() + make_interval(secs => $3))
       on conflict (name) do update set holder = $2, expires_at = excluded.expires_at
       where lease.holder = $2 or lease.expires_at < now()
       returning name`,
      [this.name, this.holder, LEASE_SECONDS],
    );
    if (taken.length > 0) this.renewAt = now + (LEASE_SECONDS * 1000) / 2;
    return taken.length > 0;
  }

  async release(): Promise<void> {
    this.renewAt = 0;
    await this.db.query(`delete from ${this.db.schema}.leases where name = $1 and holder = $2`, [
      this.name,
      this.holder,
    ]);
  }
}
