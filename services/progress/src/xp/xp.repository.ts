import type { XpEntry, Paging } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ALL_TIME } from './xp.projection';

interface Balance {
  xp: number;
  gems: number;
}

/** Reads what learners have earned and spent. */
@Injectable()
export class Ledger {
  constructor(private readonly db: Database) {}

  async balances(learnerIds: string[]): Promise<Map<string, Balance>> {
    const rows = await this.db.query<Balance & { id: string }>(
      `select learner_id as id, xp, gems from progress.scores
       where period = $1 and learner_id = any($2)`,
      [ALL_TIME, learnerIds],
    );
    return new Map(rows.map(({ id, ...balance }) => [id, balance]));
  }

  async balance(learnerId: string): Promise<Balance> {
    return (await this.balances([learnerId])).get(learnerId) ?? { xp: 0, gems: 0 };
  }

  /** A learner's entries from this day on. */
  async since(day: string, learnerId: string): Promise<XpEntry[]> {
    const rows = await this.db.query<{ entry: XpEntry }>(
      "select entry from progress.ledger where learner_id = $1 and entry->>'day' >= $2",
      [learnerId, day],
    );
    return rows.map(({ entry }) => entry);
  }

  async page(learnerId: string, { limit, offset }: Paging) {
    const rows = await this.db.query<{ entry: XpEntry }>(
      `select entry from progress.ledger where learner_id = $1
       order by entry->>'at' desc, key limit $2 offset $3`,
      [learnerId, limit, offset],
    );
    const [all] = await this.db.query<{ total: number }>(
      'select count(*)::int as total from progress.ledger where learner_id = $1',
      [learnerId],
    );
    return { rows: rows.map(({ entry }) => entry), total: all?.total ?? 0 };
  }
}
