import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { BookmarkRepository } from './bookmark.repository';

@Eraser()
export class BookmarkEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly repository: BookmarkRepository,
  ) {}

  async erase({ userId }: Erasure): Promise<void> {
    await this.db.lock(userId);
    await this.repository.deleteByLearner(userId);
  }
}
