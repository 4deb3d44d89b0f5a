import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { TypedAnswerRepository } from './typed-answer.repository';

@Eraser()
export class TypedAnswerEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly repository: TypedAnswerRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    await this.db.lock(userId);
    await this.repository.deleteByLearner(userId);
  }
}
