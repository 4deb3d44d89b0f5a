import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { StoredCard } from './round-selection';

@Injectable()
export class CardRepository {
  constructor(private readonly db: Database) {}

  async listByLearner(learnerId: string): Promise<StoredCard[]> {
    const rows = await this.db.query<{ card: StoredCard }>(
      'select card from progress.cards where learner_id = $1 order by module_id, question_id',
      [learnerId],
    );
    return rows.map(({ card }) => card);
  }

  async save(card: StoredCard): Promise<void> {
    await this.db.query(
      `insert into progress.cards (learner_id, module_id, question_id, card) values ($1, $2, $3, $4)
       on conflict (learner_id, module_id, question_id) do update set card = excluded.card`,
      [card.learnerId, card.moduleId, card.questionId, card],
    );
  }
}
