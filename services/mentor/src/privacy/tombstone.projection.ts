import type { EventOf } from '@academy/contracts';
import type { Projection, Reaction } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const ERASED = 'academy.accounts.account-erased.v1';

/** Tombstones, since a learner's last question can arrive after the news of their erasure. */
export const tombstones: Projection = {
  name: 'erased',
  version: 1,
  tables: ['mentor.erased'],
  on: {
    [ERASED]: ({ data }, db: Database) =>
      db.query('insert into mentor.erased values ($1) on conflict do nothing', [data.userId]),
  },
};

export async function isErased(db: Database, learnerId: string): Promise<boolean> {
  const rows = await db.query('select from mentor.erased where learner_id = $1', [learnerId]);
  return rows.length > 0;
}

/** Removes a learner's words. The counts of usage stay, under an id that leads to nobody. */
@Injectable()
export class ErasureReaction implements Reaction<typeof ERASED> {
  readonly types = [ERASED] as const;

  constructor(private readonly db: Database) {}

  async react(events: EventOf<typeof ERASED>[]): Promise<void> {
    const learnerIds = events.map(({ data }) => data.userId);
    await this.db.lock(...learnerIds);
    await this.db.query('delete from mentor.turns where learner_id = any($1)', [learnerIds]);
    await this.db.query('delete from mentor.gaps where learner_id = any($1)', [learnerIds]);
  }
}
