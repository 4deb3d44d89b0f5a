import type { DataSubject, DomainEvent } from '@academy/contracts';
import { EventLog, Exporter } from '@academy/event-sourcing';

/** When each thing happened. The events' own data stays inside, as some of it is answer keys. */
@Exporter()
export class HistoryExporter implements Exporter {
  constructor(private readonly log: EventLog) {}

  async export({ userId }: DataSubject) {
    const events = await this.log.readByOwner<
      DomainEvent<string, { moduleId?: string; sectionId?: string }>
    >(userId, {
      exceptTypes: ['academy.progress.time-studied.v1'],
    });
    const history = events.map(({ type, time, data }) => ({
      event: eventName(type),
      time,
      moduleId: data.moduleId ?? null,
      sectionId: data.sectionId ?? null,
    }));
    return { history };
  }
}

/** A type is `academy.<service>.<name>.<version>`. */
const eventName = (type: string) => type.split('.')[2];
