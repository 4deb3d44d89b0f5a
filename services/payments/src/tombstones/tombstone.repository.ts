import { notFound } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/**
 * Who has been erased, since a call of theirs can arrive after the news of it. Ask within
 * `PaymentsLock.run`: an erasure that is not seen then comes afterwards, and removes what was written.
 */
@Injectable()
export class TombstoneRepository {
  constructor(private readonly db: Database) {}

  async add(userId: string): Promise<void> {
    await this.db.query(
      'insert into payments.erased (user_id) values ($1) on conflict do nothing',
      [userId],
    );
  }

  async isErased(userId: string): Promise<boolean> {
    const rows = await this.db.query('select from payments.erased where user_id = $1', [userId]);
    return rows.length > 0;
  }

  async findErased(userIds: string[]): Promise<Set<string>> {
    const rows = await this.db.query<{ userId: string }>(
      'select user_id as "userId" from payments.erased where user_id = any($1)',
      [userIds],
    );
    return new Set(rows.map(({ userId }) => userId));
  }

  async requireNotErased(userId: string | null | undefined): Promise<void> {
    if (userId && (await this.isErased(userId))) throw notFound('User');
  }
}
