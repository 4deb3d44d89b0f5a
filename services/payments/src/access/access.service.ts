import { type AccessEvent, PENDING_COURSE, type RequestContext } from '@academy/contracts';
import { EventLog, EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { accessStream, type AccessCommand } from './access.decider';
import { AccessRepository } from './access.repository';

@Injectable()
export class AccessService {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly live: LiveUpdatesService,
    private readonly accessRepository: AccessRepository,
    private readonly eventLog: EventLog,
  ) {}

  execute(command: AccessCommand, context: RequestContext): Promise<void> {
    const { userId } = command;

    return this.lock.run(async () => {
      const { events } = await this.store.execute(accessStream(userId), command, context);
      // `accounts` says so too once the event reaches it, but the bus may be down.
      if (events.length > 0) this.live.notify(userId, { type: 'account' });
    });
  }

  executeAll(tasks: { command: AccessCommand; context: RequestContext }[]): Promise<void> {
    return this.lock.run(async () => {
      const events = await this.store.executeAll(
        tasks.map((task) => ({ ...task, stream: accessStream(task.command.userId) })),
      );
      for (const { data } of events) this.live.notify(data.userId, { type: 'account' });
    });
  }

  listSources(userId: string): Promise<string[]> {
    return this.accessRepository.listSources(userId);
  }

  /** Those of their sources that they have had without a break since this position in the event log. */
  async listSourcesHeldSince(userId: string, position: number): Promise<string[]> {
    const events = await this.eventLog.readStream<AccessEvent>(accessStream(userId).name);
    const later = events.filter((event) => event.position > position);
    const sources = await this.listSources(userId);
    return sources.filter((source) => !later.some(({ data }) => data.source === source));
  }

  async listCourseIds(userId: string): Promise<string[]> {
    return (await this.isEnrolled(userId)) ? [PENDING_COURSE.id] : [];
  }

  /** By a purchase, a seat or a grant. It is one of the facts that `decideAccess` goes by. */
  async isEnrolled(userId: string): Promise<boolean> {
    return (await this.listSources(userId)).length > 0;
  }
}
