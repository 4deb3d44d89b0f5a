import {
  MAX_SEATS,
  PLAN_ID,
  toMajor,
  type CallRequest,
  type Offer,
  type RequestContext,
  type Seller,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { PaymentProvider } from '../provider/payment.provider';
import { modeCounts, offerStream, type OfferCommand, type OfferState } from './offer.decider';
import { SellerRepository } from './seller.repository';

export const UNNAMED_SELLER: Seller = {
  name: 'AI Business Academy',
  address: null,
  vatNumber: null,
  email: null,
};

/** What is sold, and by whom.  */
@Injectable()
export class OfferService {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly live: LiveUpdatesService,
    private readonly provider: PaymentProvider,
    private readonly settings: Settings,
    private readonly sellers: SellerRepository,
  ) {}

  async load(): Promise<OfferState> {
    return (await this.store.load(offerStream)).state;
  }

  execute(command: OfferCommand, context: RequestContext): Promise<void> {
    return this.lock.run(async () => {
      await this.store.execute(offerStream, command, context);
      this.live.notify(null, { type: 'site' });
    });
  }

  async getOffer(): Promise<Offer> {
    const { mode } = this.provider;
    const state = await this.load();
    const { name, unitPrice, currency, guaranteeDays } = state.price;
    return {
      id: PLAN_ID,
      name,
      price: toMajor(unitPrice, currency),
      currency,
      guaranteeDays,
      maxSeats: MAX_SEATS,
      mode,
      publishableKey: this.settings.STRIPE_PUBLISHABLE_KEY ?? null,
      forSale: modeCounts(mode, state),
    };
  }

  async getOfferWithSeller() {
    // Read first, so that it is never newer than what is shown with it.
    const { version } = await this.load();
    const offer = await this.getOffer();
    return { ...offer, seller: (await this.sellers.find()) ?? UNNAMED_SELLER, version };
  }

  change(request: CallRequest<'payments.change-offer'>) {
    const { seller } = request.input;

    return this.lock.run(async () => {
      await this.execute({ type: 'change', changes: request.input }, request);
      if (seller) await this.sellers.save({ ...UNNAMED_SELLER, ...seller });
      return this.getOfferWithSeller();
    });
  }
}
