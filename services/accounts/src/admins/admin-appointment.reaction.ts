import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';

const TYPES = ['academy.accounts.role-changed.v1', 'academy.accounts.two-step-reset.v1'] as const;

type Type = (typeof TYPES)[number];

/** Tells the gateways of a change made by `academy admin`, whose own process none of them hears. */
@Reaction()
export class AdminAppointmentReaction implements Reaction<Type> {
  readonly types = TYPES;

  constructor(private readonly live: LiveUpdatesService) {}

  react(events: EventOf<Type>[]): Promise<void> {
    for (const { data, actorid } of events) {
      if (!actorid) this.live.notify(data.userId, { type: 'account' });
    }
    return Promise.resolve();
  }
}
