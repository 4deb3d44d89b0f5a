import { GRANT, type EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { AccessService } from '../access/access.service';
import { PaymentsLock } from '../lock/payments.lock';
import { TombstoneRepository } from '../tombstones/tombstone.repository';

const IMPORTED = 'academy.accounts.learner-imported.v1';

/** Grants the access that an import of learners asked for. */
@Reaction()
export class LearnerImportReaction implements Reaction<typeof IMPORTED> {
  readonly types = [IMPORTED] as const;

  constructor(
    private readonly lock: PaymentsLock,
    private readonly access: AccessService,
    private readonly tombstones: TombstoneRepository,
  ) {}

  react(events: EventOf<typeof IMPORTED>[]): Promise<void> {
    return this.lock.run(async () => {
      const erased = await this.tombstones.findErased(events.map(({ data }) => data.userId));
      await this.access.giveAll(
        events
          .filter(({ data }) => data.withAccess && !erased.has(data.userId))
          .map((event) => ({
            userId: event.data.userId,
            courseId: event.data.courseId,
            source: GRANT,
            context: causedBy(event),
          })),
      );
    });
  }
}
