import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { FeedbackRepository } from './feedback.repository';

@Eraser()
export class FeedbackEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly repository: FeedbackRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    await this.db.lock(userId);
    await this.repository.deleteByLearner(userId);
  }
}
