import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { StaffQuestionRepository } from './staff-question.repository';

@Eraser()
export class StaffQuestionEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly questions: StaffQuestionRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    // Waits for a question or a reply that is being saved.
    await this.db.lock(userId);
    await this.questions.deleteByLearner(userId);
  }
}
