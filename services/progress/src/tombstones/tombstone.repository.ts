import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class TombstoneRepository {
  constructor(private readonly db: Database) {}

  /** Prepared, as every move of a bookmark asks. */
  async isErased(learnerId: string): Promise<boolean> {
    const rows = await this.db.query('select from progress.erased where learner_id = $1', [
      learnerId,
    ]);
    return rows.length > 0;
  }

  async add(learnerId: string): Promise<void> {
    await this.db.query(
      'insert into progress.erased (learner_id) values ($1) on conflict do nothing',
      [learnerId],
    );
  }
}
