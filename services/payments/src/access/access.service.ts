import type { RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { access, type AccessCommand } from './access.decider';

const streamOf = (userId: string) => ({ name: `access-${userId}`, decider: access, owner: userId });

@Injectable()
export class Accesses {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly live: LiveUpdates,
  ) {}

  execute(command: AccessCommand, context: RequestContext): Promise<void> {
    const { userId } = command;

    return this.ledger.write(async () => {
      const { events } = await this.store.execute(streamOf(userId), command, context);
      // `accounts` says so too once the event reaches it, but the bus may be down.
      if (events.length > 0) this.live.tell(userId, { type: 'account' });
    });
  }

  executeAll(tasks: { command: AccessCommand; context: RequestContext }[]): Promise<void> {
    return this.ledger.write(async () => {
      const events = await this.store.executeAll(
        tasks.map((task) => ({ ...task, stream: streamOf(task.command.userId) })),
      );
      for (const { data } of events) this.live.tell(data.userId, { type: 'account' });
    });
  }

  async sourcesOf(userId: string): Promise<string[]> {
    const rows = await this.db.query<{ source: string }>(
      'select source from payments.access where user_id = $1 order by source',
      [userId],
    );
    return rows.map(({ source }) => source);
  }

  /** Those of their sources that they have had since before this order was placed. */
  async sourcesBefore(userId: string, orderId: string): Promise<string[]> {
    const rows = await this.db.query<{ source: string }>(
      `select source from payments.access where user_id = $1 and not exists (
         select from payments.events where stream = $2 and data->>'source' = source
           and position > (select position from payments.events where stream = $3 and version = 1))`,
      [userId, `access-${userId}`, `order-${orderId}`],
    );
    return rows.map(({ source }) => source);
  }

  async has(userId: string): Promise<boolean> {
    return (await this.sourcesOf(userId)).length > 0;
  }
}
