import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';

const CHANGED = 'academy.accounts.role-changed.v1';

/** Tells the gateways of a change made by `academy admin`, whose own process none of them hears. */
@Reaction()
export class RoleChangeReaction implements Reaction<typeof CHANGED> {
  readonly types = [CHANGED] as const;

  constructor(private readonly live: LiveUpdatesService) {}

  react(events: EventOf<typeof CHANGED>[]): Promise<void> {
    for (const { data, actorid } of events) {
      if (!actorid) this.live.notify(data.userId, { type: 'account' });
    }
    return Promise.resolve();
  }
}
