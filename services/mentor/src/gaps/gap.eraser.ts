import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { GapRepository } from './gap.repository';

@Eraser()
export class GapEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly gaps: GapRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    // Waits for a question that is being saved.
    await this.db.lock(userId);
    await this.gaps.deleteByLearner(userId);
  }
}
