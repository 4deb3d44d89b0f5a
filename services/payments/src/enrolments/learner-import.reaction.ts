import type { EventOf } from '@academy/contracts';
import type { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { Tombstones } from '../tombstones/tombstone.repository';
import { GRANT } from '../access/access.decider';
import { Accesses } from '../access/access.service';

const IMPORTED = 'academy.accounts.learner-imported.v1';

/** Grants the access that an import of learners asked for. */
@Injectable()
export class ImportReaction implements Reaction<typeof IMPORTED> {
  readonly types = [IMPORTED] as const;

  constructor(
    private readonly ledger: Ledger,
    private readonly accesses: Accesses,
    private readonly tombstones: Tombstones,
  ) {}

  react(events: EventOf<typeof IMPORTED>[]): Promise<void> {
    return this.ledger.write(async () => {
      const erased = await this.tombstones.among(events.map(({ data }) => data.userId));
      await this.accesses.executeAll(
        events
          .filter(({ data }) => data.withAccess && !erased.has(data.userId))
          .map((event) => ({
            command: { type: 'give', userId: event.data.userId, source: GRANT },
            context: causedBy(event),
          })),
      );
    });
  }
}
