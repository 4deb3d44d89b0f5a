import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { OutcomeRepository } from './outcome.repository';

@Eraser()
export class OutcomeEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly repository: OutcomeRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    await this.db.lock(userId);
    await this.repository.deleteByLearner(userId);
  }
}
