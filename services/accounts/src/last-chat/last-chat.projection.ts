import type { EventOf } from '@academy/contracts';
import type { Projection, Reaction } from '@academy/event-sourcing';
import { LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const ASKED = 'academy.mentor.question-asked.v1';

/** A copy of when each user last asked the mentor something. */
export const lastChats: Projection = {
  name: 'last_chats',
  version: 1,
  tables: ['accounts.last_chats'],
  on: {
    [ASKED]: ({ data, time }, db) =>
      db.query(
        `insert into accounts.last_chats as old values ($1, $2)
         on conflict (user_id) do update set at = greatest(old.at, $2)`,
        [data.learnerId, time],
      ),
  },
};

/** Has gateways drop the copy of the user that they made before this service knew. */
@Injectable()
export class LastChatReaction implements Reaction<typeof ASKED> {
  readonly types = [ASKED] as const;

  constructor(private readonly live: LiveUpdates) {}

  react(events: EventOf<typeof ASKED>[]): Promise<void> {
    for (const { data } of events) this.live.tell(data.learnerId, { type: 'activity' });
    return Promise.resolve();
  }
}
