import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { TombstoneRepository } from './tombstone.repository';

/**
 * Tombstones, since a learner's last work can arrive after the news of their erasure. Each feature's
 * eraser removes what is personal. Learning records stay, under an id that leads to nobody.
 */
@Projection()
export class TombstoneProjection implements Projection {
  readonly name = 'erased';
  readonly version = 1;
  readonly tables = ['progress.erased'];

  constructor(private readonly repository: TombstoneRepository) {}

  readonly on: EventHandlers = {
    'academy.accounts.account-erased.v1': ({ data }) => this.repository.add(data.userId),
  };
}
