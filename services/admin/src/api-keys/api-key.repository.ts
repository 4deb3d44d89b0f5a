import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** Each method says how many keys it found. */
@Injectable()
export class ApiKeyRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async revoke(ids: string[]): Promise<number> {
    const rows = await this.db.query(
      `update admin.api_keys set revoked_at = coalesce(revoked_at, $2), suspended_at = null
       where id = any($1) returning id`,
      [ids, this.clock.now()],
    );
    return rows.length;
  }

  async suspendAll(): Promise<number> {
    const rows = await this.db.query(
      'update admin.api_keys set suspended_at = $1 where revoked_at is null returning id',
      [this.clock.now()],
    );
    return rows.length;
  }

  async confirm(id: string): Promise<number> {
    const rows = await this.db.query(
      'update admin.api_keys set suspended_at = null where id = $1 and revoked_at is null returning id',
      [id],
    );
    return rows.length;
  }
}
