import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { NoteRepository } from './note.repository';

@Eraser()
export class NoteEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly repository: NoteRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    await this.db.lock(userId);
    await this.repository.deleteByLearner(userId);
  }
}
