import type { Pool, PoolClient } from 'pg';

/** When the next daily backup is due, and how the last one went. All replicas share it. */
export class BackupScheduleRepository {
  constructor(private readonly client: Pool | PoolClient) {}

  /** Takes the backup that is due, if one is. Nobody else tries before `until`. */
  async claim(now: Date, until: Date): Promise<boolean> {
    const { rows } = await this.client.query(
      `update admin.backup_state set next_backup_at = $2
       where next_backup_at is null or next_backup_at <= $1 returning id`,
      [now, until],
    );
    return rows.length > 0;
  }

  async postpone(until: Date): Promise<void> {
    await this.client.query('update admin.backup_state set next_backup_at = $1', [until]);
  }

  async recordSuccess(at: Date, nextAt: Date): Promise<void> {
    await this.client.query(
      'update admin.backup_state set last_backup_at = $1, next_backup_at = $2, backup_error = null',
      [at, nextAt],
    );
  }

  async recordFailure(error: string, nextAt: Date): Promise<void> {
    await this.client.query(
      'update admin.backup_state set backup_error = $1, next_backup_at = $2',
      [error, nextAt],
    );
  }

  /** A restored academy may have a new `BACKUP_DIR`, with no backup in it. */
  async reset(): Promise<void> {
    await this.client.query(
      'update admin.backup_state set last_backup_at = null, next_backup_at = null, backup_error = null',
    );
  }

  /** Whether a migration or a rebuild is waiting for a table, with every request behind it. */
  async isTableAwaited(): Promise<boolean> {
    const { rows } = await this.client.query(
      `select from pg_locks
       where not granted and locktype = 'relation' and mode = 'AccessExclusiveLock'
         and database = (select oid from pg_database where datname = current_database())`,
    );
    return rows.length > 0;
  }
}
