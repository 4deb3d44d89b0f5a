import {
  upcast,
  withOlderTypes,
  type EventOf,
  type EventType,
  type RecordedEvent,
} from '@academy/contracts';
import { isOutage, type Database, type Log } from '@academy/platform';
import { isFull } from '../store/batch-size';
import type { Inbox, InboxRow } from './inbox';
import { isOwn, applyProjections, getEventTypes } from '../features/apply-projections';
import type { AnyProjection } from '../features/projection';
import type { Reaction } from '../features/reaction';

export interface Handlers {
  projections: AnyProjection[];
  reactions: Reaction[];
}

const BATCH = 200;

/** The pause after each failure of one event. After the last, the event is parked. */
const RETRY_DELAYS_MS = [0, 1000, 5000, 30_000];

/** The types that a service needs in its inbox. */
export function listSubscriptions(db: Database, { projections, reactions }: Handlers): Set<string> {
  return new Set(
    withOlderTypes([
      ...projections.flatMap(getEventTypes).filter((type) => !isOwn(db, type)),
      ...reactions.flatMap(({ types }) => types),
    ]),
  );
}

/** Works through an inbox. Effects commit together with the mark that their events are done. */
export class Consumer {
  /** How many events of a failed batch are still to be tried alone, to find the one at fault. */
  private suspects = 0;

  constructor(
    private readonly db: Database,
    private readonly inbox: Inbox,
    private readonly handlers: Handlers,
    private readonly log: Log,
    private readonly retryDelays = RETRY_DELAYS_MS,
  ) {}

  /** Handles one batch, and says whether more is waiting. Throws only in an outage. */
  async step(): Promise<boolean> {
    const limit = this.suspects > 0 ? 1 : BATCH;
    let rows: InboxRow[] = [];

    try {
      await this.db.transaction(async () => {
        await this.db.lockByName('consume');
        rows = await this.inbox.waiting(limit);
        if (rows.length === 0) return;
        await this.handle(rows.map(({ event }) => upcast(event)));
        await this.inbox.markDone(rows);
      });
    } catch (error) {
      const [first] = rows;
      if (!first || isOutage(error)) throw error;
      if (rows.length > 1) this.suspects = rows.length;
      else await this.recordFailure(first, error);
      return true;
    }

    for (const { event } of rows) {
      this.log.info('event', { requestId: event.requestid, type: event.type, eventId: event.id });
    }
    this.suspects = rows.length === 0 ? 0 : Math.max(0, this.suspects - 1);
    return isFull(rows, limit);
  }

  private async handle(events: RecordedEvent[]): Promise<void> {
    const foreign = events.filter(({ type }) => !isOwn(this.db, type));
    await applyProjections(this.handlers.projections, foreign);

    for (const reaction of this.handlers.reactions) {
      const wanted = events.filter(({ type }) => reaction.types.includes(type as EventType));
      if (wanted.length > 0) await reaction.react(wanted as EventOf<EventType>[]);
    }
  }

  private async recordFailure(row: InboxRow, err: unknown): Promise<void> {
    const delay = this.retryDelays[row.failures] ?? Infinity;
    await this.inbox.hold(row, delay, String(err));

    const { id: eventId, type, requestid: requestId } = row.event;
    const details = { eventId, type, requestId, err };
    if (delay === Infinity) this.log.error('An event keeps failing, and was parked', details);
    else this.log.warn('An event failed and will be tried again', details);
  }
}
