import type { AccessEvent, EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';

/** Has gateways drop the user that they cached before this service knew of the change. */
@Reaction()
export class EnrolmentReaction implements Reaction<AccessEvent['type']> {
  readonly types = [
    'academy.payments.access-given.v1',
    'academy.payments.access-ended.v1',
  ] as const;

  constructor(private readonly live: LiveUpdatesService) {}

  react(events: EventOf<AccessEvent['type']>[]): Promise<void> {
    for (const { data } of events) this.live.notify(data.userId, { type: 'account' });
    return Promise.resolve();
  }
}
