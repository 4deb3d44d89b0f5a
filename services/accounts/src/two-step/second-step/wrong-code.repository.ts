import { Clock, Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { WrongCodes } from './guessing-pause';

/** Counts each account's wrong codes in a row. In the cache, a restart would forget them. */
@Injectable()
export class WrongCodeRepository {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  async findByUser(userId: string): Promise<WrongCodes | undefined> {
    const [wrong] = await this.db.query<WrongCodes>(
      'select count, last_at as "lastAt" from accounts.wrong_codes where user_id = $1',
      [userId],
    );
    return wrong;
  }

  async save(userId: string, count: number): Promise<void> {
    await this.db.query(
      `insert into accounts.wrong_codes (user_id, count, last_at) values ($1, $2, $3)
       on conflict (user_id) do update set count = $2, last_at = $3`,
      [userId, count, this.clock.now()],
    );
  }

  async clear(userId: string): Promise<void> {
    await this.db.query('delete from accounts.wrong_codes where user_id = $1', [userId]);
  }
}
