import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';

const RESET = 'academy.accounts.two-step-reset.v1';

/** Tells the gateways of sign-ins that `academy admin` ended, whose own process none of them hears. */
@Reaction()
export class TwoStepResetReaction implements Reaction<typeof RESET> {
  readonly types = [RESET] as const;

  constructor(private readonly live: LiveUpdatesService) {}

  react(events: EventOf<typeof RESET>[]): Promise<void> {
    for (const { data, actorid } of events) {
      if (!actorid) this.live.notify(data.userId, { type: 'account' });
    }
    return Promise.resolve();
  }
}
