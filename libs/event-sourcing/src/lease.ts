import type { Database } from '@academy/platform';
import { randomUUID } from 'node:crypto';

/** A lock that lasts over many transactions, and expires so that a dead process cannot keep it. */
export class Lease {
  private readonly holder = randomUUID();
  private readonly table: string;

  /** `duration` is an SQL interval. */
  constructor(
    private readonly db: Database,
    private readonly name: string,
    private readonly duration: string,
  ) {
    this.table = `${db.schema}.leases`;
  }

  /** Takes it only if `workSql` finds a row, which saves a caller that polls a second statement. */
  async take(workSql = 'select'): Promise<'taken' | 'held by another' | 'not needed'> {
    const [work] = await this.db.query<{ taken: boolean }>(
      `with work as (${workSql} limit 1),
       taken as (
         insert into ${this.table} as lease (name, holder, expires_at)
         select $1, $2, now() + $3::interval from work
         on conflict (name) do update set holder = $2, expires_at = excluded.expires_at
         where lease.holder = $2 or lease.expires_at < now()
         returning name
       )
       select exists (select from taken) as taken from work`,
      [this.name, this.holder, this.duration],
    );
    if (!work) return 'not needed';
    return work.taken ? 'taken' : 'held by another';
  }

  /** False if another process has taken over. In a transaction, none can until that ends. */
  async renew(): Promise<boolean> {
    const renewed = await this.db.query(
      `update ${this.table} set expires_at = clock_timestamp() + $3::interval
       where name = $1 and holder = $2 returning name`,
      [this.name, this.holder, this.duration],
    );
    return renewed.length > 0;
  }

  /** `lastSql` runs in the same statement, to save a round trip. Its values start at `$3`. */
  async release(lastSql = 'select', values: unknown[] = []): Promise<void> {
    await this.db.query(
      `with released as (delete from ${this.table} where name = $1 and holder = $2) ${lastSql}`,
      [this.name, this.holder, ...values],
    );
  }
}
