import { Database, Log, backgroundContext } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Accesses } from '../access/access.service';
import { Ledger } from '../lock/payments.lock';
import { Provider } from '../provider/payment.provider';
import { Offers } from '../offer/offer.service';

const MODE_LINES = {
  sandbox: 'With no Stripe keys, payments go through the sandbox, and no money moves.',
  test: "Payments go through Stripe's test mode, and no money moves.",
  live: 'Payments go through Stripe, and are real.',
};

/** At the first start with live keys, ends the access that was bought with no real money. */
@Injectable()
export class GoingLive implements OnModuleInit {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly offers: Offers,
    private readonly accesses: Accesses,
    private readonly provider: Provider,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const { mode } = this.provider;
    const { live } = await this.offers.current();
    if (mode === 'live' && !live) await this.goLive();

    this.log.say(
      live && mode !== 'live'
        ? 'This academy has been live, and sells nothing until it has live Stripe keys again.'
        : MODE_LINES[mode],
    );
    if (mode === 'live' && !(await this.offers.seller())) {
      this.log.say('Receipts do not name you yet: set the seller, as docs/payments.md shows.');
    }
  }

  private goLive(): Promise<void> {
    const context = backgroundContext();

    return this.ledger.write(async () => {
      await this.offers.execute({ type: 'go-live' }, context);
      const pretended = await this.db.query<{ userId: string; source: string }>(
        `select user_id as "userId", source from payments.access
         join payments.orders on id::text = source where mode <> 'live'`,
      );
      for (const access of pretended)
        await this.accesses.execute({ type: 'end', ...access }, context);
    });
  }
}
