import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { causedBy } from '@academy/platform';
import { OfferService } from './offer.service';

const EMPTIED = 'academy.catalogue.academy-emptied.v1';

/** The shipped price goes with the shipped course, so nothing is sold at a price that nobody chose. */
@Reaction()
export class EmptyingReaction implements Reaction<typeof EMPTIED> {
  readonly types = [EMPTIED] as const;

  constructor(private readonly offers: OfferService) {}

  async react(events: EventOf<typeof EMPTIED>[]): Promise<void> {
    for (const event of events) {
      await this.offers.execute({ type: 'drop-shipped-price' }, causedBy(event));
    }
  }
}
