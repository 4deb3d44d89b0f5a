import type { AccessEvent, EventOf } from '@academy/contracts';
import { inBatches, type Reaction } from '@academy/event-sourcing';
import { LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const GIVEN = 'academy.payments.access-given.v1';
const ENDED = 'academy.payments.access-ended.v1';

/** A copy of who has access, so that learners keep studying while `payments` is down. */
export const enrolments = inBatches({
  name: 'enrolments',
  version: 1,
  tables: ['accounts.enrolments'],
  types: [GIVEN, ENDED],
  apply(events, db) {
    const latest = new Map(events.map(({ data }) => [data.userId, data.hasAccess]));
    const userIds = [...latest.keys()];
    return db.query(
      `with ended as (delete from accounts.enrolments where user_id = any($2))
       insert into accounts.enrolments select unnest($1::uuid[]) on conflict do nothing`,
      [userIds.filter((id) => latest.get(id)), userIds.filter((id) => !latest.get(id))],
    );
  },
});

/** Has gateways drop the copy that they made before this service knew. */
@Injectable()
export class EnrolmentReaction implements Reaction<AccessEvent['type']> {
  readonly types = [GIVEN, ENDED] as const;

  constructor(private readonly live: LiveUpdates) {}

  react(events: EventOf<AccessEvent['type']>[]): Promise<void> {
    for (const { data } of events) this.live.tell(data.userId, { type: 'account' });
    return Promise.resolve();
  }
}
