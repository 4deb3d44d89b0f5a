import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { LiveUpdatesService } from '@academy/platform';

const ASKED = 'academy.mentor.question-asked.v1';

/** Has gateways drop the user that they cached before this service knew of the question. */
@Reaction()
export class LastChatReaction implements Reaction<typeof ASKED> {
  readonly types = [ASKED] as const;

  constructor(private readonly live: LiveUpdatesService) {}

  react(events: EventOf<typeof ASKED>[]): Promise<void> {
    for (const { data } of events) this.live.notify(data.learnerId, { type: 'activity' });
    return Promise.resolve();
  }
}
