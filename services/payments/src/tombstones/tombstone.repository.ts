import { notFound } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

export const tombstoneRows: Projection = {
  name: 'erased',
  version: 1,
  tables: ['payments.erased'],
  on: {
    'academy.accounts.account-erased.v1': ({ data }, db) =>
      db.query('insert into payments.erased values ($1) on conflict do nothing', [data.userId]),
  },
};

/**
 * Who has been erased, since a call of theirs can arrive after the news of it. Ask during a write
 * of the ledger: an erasure that is not seen then comes afterwards, and removes what was written.
 */
@Injectable()
export class Tombstones {
  constructor(private readonly db: Database) {}

  async has(userId: string): Promise<boolean> {
    const rows = await this.db.query('select from payments.erased where user_id = $1', [userId]);
    return rows.length > 0;
  }

  async among(userIds: string[]): Promise<Set<string>> {
    const rows = await this.db.query<{ userId: string }>(
      'select user_id as "userId" from payments.erased where user_id = any($1)',
      [userIds],
    );
    return new Set(rows.map(({ userId }) => userId));
  }

  async refuse(userId: string | null | undefined): Promise<void> {
    if (userId && (await this.has(userId))) throw notFound('User');
  }
}
