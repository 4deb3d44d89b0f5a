import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { TurnRepository } from './turn.repository';

@Exporter()
export class ConversationExporter implements Exporter {
  constructor(private readonly turns: TurnRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    return { conversation: await this.turns.listForExport(userId) };
  }
}
