import type { RequestContext, Seller } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Database, LiveUpdates } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { offer, type OfferCommand, type OfferState } from './offer.decider';

const STREAM = { name: 'offer', decider: offer, owner: 'offer' };

export const UNNAMED_SELLER: Seller = {
  name: 'AI Business Academy',
  address: null,
  vatNumber: null,
  email: null,
};

/** What is sold, and by whom. The seller may be a person, so their details are in no event. */
@Injectable()
export class Offers {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly live: LiveUpdates,
  ) {}

  async current(): Promise<OfferState> {
    return (await this.store.load(STREAM)).state;
  }

  execute(command: OfferCommand, context: RequestContext): Promise<void> {
    return this.ledger.write(async () => {
      await this.store.execute(STREAM, command, context);
      this.live.tell(null, { type: 'site' });
    });
  }

  async seller(): Promise<Seller | null> {
    const [row] = await this.db.query<{ details: Seller }>('select details from payments.seller');
    return row?.details ?? null;
  }

  async setSeller(seller: Seller): Promise<void> {
    await this.db.query(
      'insert into payments.seller (details) values ($1) on conflict (id) do update set details = $1',
      [seller],
    );
  }
}
