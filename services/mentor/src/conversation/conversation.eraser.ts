import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { TurnRepository } from './turn.repository';

@Eraser()
export class ConversationEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly turns: TurnRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    // Waits for a question that is being saved.
    await this.db.lock(userId);
    await this.turns.deleteByLearner(userId);
  }
}
