import {
  MAIN_PRODUCT_ID,
  MAX_SEATS,
  toMajor,
  type RequestContext,
  type SalesTerms,
  type UnnamedOffer,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { PaymentsLock } from '../lock/payments.lock';
import { PaymentProvider } from '../provider/payment.provider';
import { modeCounts, offerStream, type OfferCommand, type OfferState } from './offer.decider';
import { SellerService } from './seller.service';

/** The terms on which everything is sold, and by whom. */
@Injectable()
export class OfferService {
  constructor(
    private readonly store: EventStore,
    private readonly lock: PaymentsLock,
    private readonly live: LiveUpdatesService,
    private readonly provider: PaymentProvider,
    private readonly settings: Settings,
    private readonly sellers: SellerService,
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

  toSalesTerms(offer: OfferState): SalesTerms {
    const { mode } = this.provider;
    return {
      currency: offer.currency,
      guaranteeDays: offer.guaranteeDays,
      maxSeats: MAX_SEATS,
      mode,
      publishableKey: this.settings.STRIPE_PUBLISHABLE_KEY ?? null,
      forSale: modeCounts(mode, offer),
    };
  }

  async getOfferWithSeller(): Promise<UnnamedOffer> {
    // Read first, so that its version is never newer than the seller that is shown with it.
    const offer = await this.load();
    return {
      id: MAIN_PRODUCT_ID,
      price: offer.unitPrice === null ? null : toMajor(offer.unitPrice, offer.currency),
      ...this.toSalesTerms(offer),
      seller: await this.sellers.get(),
      version: offer.version,
    };
  }
}
