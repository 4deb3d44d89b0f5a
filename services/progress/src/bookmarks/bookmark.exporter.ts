import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { BookmarkRepository } from './bookmark.repository';

@Exporter()
export class BookmarkExporter implements Exporter {
  constructor(private readonly repository: BookmarkRepository) {}

  async export({ userId }: DataSubject) {
    return { bookmarks: await this.repository.listByLearner(userId) };
  }
}
