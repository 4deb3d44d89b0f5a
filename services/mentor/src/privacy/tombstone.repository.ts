import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

@Injectable()
export class TombstoneRepository {
  constructor(private readonly db: Database) {}

  async isErased(learnerId: string): Promise<boolean> {
    const rows = await this.db.query('select from mentor.erased where learner_id = $1', [
      learnerId,
    ]);
    return rows.length > 0;
  }

  async add(learnerId: string): Promise<void> {
    await this.db.query(
      'insert into mentor.erased (learner_id) values ($1) on conflict do nothing',
      [learnerId],
    );
  }
}
