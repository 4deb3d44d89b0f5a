import type { Queries } from '../database/database';

/** Says that one run of a call has committed work under a key. */
export interface Claim {
  keyHash: string;
  step: string;
  fingerprint: string;
  /** Tells the run from its repeats. */
  holder: string;
}

export interface StoredClaim extends Omit<Claim, 'keyHash'> {
  /** Null until the run has ended. */
  answer: string | null;
}

export class IdempotencyRepository {
  private readonly table: string;

  constructor(private readonly db: Queries) {
    this.table = `${db.schema}.idempotency_keys`;
  }

  listByKey(keyHash: string): Promise<StoredClaim[]> {
    return this.db.query<StoredClaim>(
      `select step, fingerprint, holder, answer from ${this.table} where key_hash = $1`,
      [keyHash],
    );
  }

  /** False if another run has it. It waits for the outcome of one that has yet to commit. */
  async claim({ keyHash, step, fingerprint, holder }: Claim, expiresAt: Date): Promise<boolean> {
    const rows = await this.db.query(
      `insert into ${this.table} as kept (key_hash, step, fingerprint, holder, expires_at)
       values ($1, $2, $3, $4, $5)
       on conflict (key_hash, step) do update set holder = $4 where kept.holder = $4
       returning holder`,
      [keyHash, step, fingerprint, holder, expiresAt],
    );
    return rows.length > 0;
  }

  /** It does not wait for the disk: the claim is there already, and that alone stops a repeat. */
  async saveAnswer({ keyHash, step, holder }: Claim, answer: string): Promise<void> {
    await this.db.query(
      `update ${this.table} set answer = $4 where key_hash = $1 and step = $2 and holder = $3
       returning set_config('synchronous_commit', 'off', true)`,
      [keyHash, step, holder, answer],
    );
  }

  async release({ keyHash, step, holder }: Claim): Promise<void> {
    await this.db.query(
      `delete from ${this.table} where key_hash = $1 and step = $2 and holder = $3`,
      [keyHash, step, holder],
    );
  }

  /** Says how many it deleted. */
  async deleteExpired(now: Date, limit: number): Promise<number> {
    const rows = await this.db.query(
      `delete from ${this.table} where (key_hash, step) in (
         select key_hash, step from ${this.table} where expires_at <= $1 limit $2
       ) returning step`,
      [now, limit],
    );
    return rows.length;
  }
}
