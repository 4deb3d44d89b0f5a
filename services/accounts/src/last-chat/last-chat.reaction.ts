import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { LiveUpdates } from '@academy/platform';

const ASKED = 'academy.mentor.question-asked.v1';

/** Has gateways drop the user that they cached before this service knew of the question. */
@Reaction()
export class LastChatReaction implements Reaction<typeof ASKED> {
  readonly types = [ASKED] as const;

  constructor(private readonly live: LiveUpdates) {}

  react(events: EventOf<typeof ASKED>[]): Promise<void> {
    for (const { data } of events) this.live.tell(data.learnerId, { type: 'activity' });
    return Promise.resolve();
  }
}
