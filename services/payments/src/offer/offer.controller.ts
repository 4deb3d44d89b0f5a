import { MAX_SEATS, PLAN_ID, toMajor, type CallRequest, type Offer } from '@academy/contracts';
import { HandleCall, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { Provider } from '../provider/payment.provider';
import { counts } from './offer.decider';
import { Offers, UNNAMED_SELLER } from './offer.service';

@Controller()
export class OfferController {
  constructor(
    private readonly offers: Offers,
    private readonly ledger: Ledger,
    private readonly provider: Provider,
    private readonly settings: Settings,
  ) {}

  @HandleCall('payments.offer')
  async offer(): Promise<Offer> {
    const { mode } = this.provider;
    const state = await this.offers.current();
    const { name, unitPrice, currency, guaranteeDays } = state.price;
    return {
      ...{ id: PLAN_ID, name, price: toMajor(unitPrice, currency), currency, guaranteeDays },
      maxSeats: MAX_SEATS,
      mode,
      publishableKey: this.settings.STRIPE_PUBLISHABLE_KEY ?? null,
      forSale: counts(mode, state),
    };
  }

  @HandleCall('payments.read-offer')
  async read() {
    // Read first, so that it is never newer than what is shown with it.
    const { version } = await this.offers.current();
    const offer = await this.offer();
    return { ...offer, seller: (await this.offers.seller()) ?? UNNAMED_SELLER, version };
  }

  @HandleCall('payments.change-offer')
  change(request: CallRequest<'payments.change-offer'>) {
    const { seller } = request.input;

    return this.ledger.write(async () => {
      await this.offers.execute({ type: 'change', changes: request.input }, request);
      if (seller) await this.offers.setSeller({ ...UNNAMED_SELLER, ...seller });
      return this.read();
    });
  }
}
