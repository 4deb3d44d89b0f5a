import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { CardRepository } from './card.repository';

@Projection()
export class CardProjection implements Projection {
  readonly name = 'cards';
  readonly version = 1;
  readonly tables = ['progress.cards'];

  constructor(private readonly repository: CardRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.card-scheduled.v1': ({ data }) =>
      this.repository.save({ ...data, reviewed: false }),
    'academy.progress.card-reviewed.v1': ({ data }) =>
      this.repository.save({ ...data, lastMet: data.lastMet ?? undefined, reviewed: true }),
  };
}
