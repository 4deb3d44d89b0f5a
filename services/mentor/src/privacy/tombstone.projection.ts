import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { TombstoneRepository } from './tombstone.repository';

/** Remembers who was erased, since their last question can arrive after the news of it. */
@Projection()
export class TombstoneProjection implements Projection {
  readonly name = 'erased';
  readonly version = 1;
  readonly tables = ['mentor.erased'];

  constructor(private readonly tombstones: TombstoneRepository) {}

  readonly on: EventHandlers = {
    'academy.accounts.account-erased.v1': ({ data }) => this.tombstones.add(data.userId),
  };
}
