import type { DataSubject } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { NoteRepository } from './note.repository';

@Exporter()
export class NoteExporter implements Exporter {
  constructor(private readonly repository: NoteRepository) {}

  async export({ userId }: DataSubject) {
    return { notes: await this.repository.listByLearner(userId) };
  }
}
