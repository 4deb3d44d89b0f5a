import { backgroundContext, Log } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { PaymentsLock } from '../lock/payments.lock';
import { OfferService } from '../offer/offer.service';
import { SellerRepository } from '../offer/seller.repository';
import { PaymentProvider } from '../provider/payment.provider';
import { GoLiveRepository } from './go-live.repository';

const MODE_LINES = {
  sandbox: 'With no Stripe keys, payments go through the sandbox, and no money moves.',
  test: "Payments go through Stripe's test mode, and no money moves.",
  live: 'Payments go through Stripe, and are real.',
};

/** At the first start with live keys, ends the access that was bought with no real money. */
@Injectable()
export class GoLiveService implements OnModuleInit {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly offers: OfferService,
    private readonly access: AccessService,
    private readonly provider: PaymentProvider,
    private readonly log: Log,
    private readonly sellers: SellerRepository,
    private readonly goLiveRepository: GoLiveRepository,
  ) {}

  async onModuleInit(): Promise<void> {
    const { mode } = this.provider;
    const { live } = await this.offers.load();
    if (mode === 'live' && !live) await this.goLive();

    this.log.print(
      live && mode !== 'live'
        ? 'This academy has been live, and sells nothing until it has live Stripe keys again.'
        : MODE_LINES[mode],
    );
    if (mode === 'live' && !(await this.sellers.find())) {
      this.log.print(
        'Receipts do not name you yet: set the seller, as docs/operations/stripe.md shows.',
      );
    }
  }

  private goLive(): Promise<void> {
    const context = backgroundContext();

    return this.lock.run(async () => {
      await this.offers.execute({ type: 'go-live' }, context);
      for (const { userId, source } of await this.goLiveRepository.listTestAccess()) {
        await this.access.execute({ type: 'end', userId, source }, context);
      }
    });
  }
}
