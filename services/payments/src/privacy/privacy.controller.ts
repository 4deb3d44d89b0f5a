import type { Asked } from '@academy/contracts';
import { Answers, Database, Jobs, MailRepository } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AccessSources } from '../access/access-sources';
import { Ledger } from '../ledger';
import { OrderBook } from '../orders/order-book';
import { OrderViews } from '../orders/order-views';
import { TeamPrivacy } from '../seats/team-privacy';
import { stripDetails } from './strip-details';

/** Records that name only an address count as someone's once they have verified it. */
@Controller()
export class PrivacyController {
  constructor(
    private readonly db: Database,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly sources: AccessSources,
    private readonly jobs: Jobs,
    private readonly teams: TeamPrivacy,
    private readonly mail: MailRepository,
  ) {}

  @Answers('payments.personal-data')
  async read({ input: { userId, verifiedEmail } }: Asked<'payments.personal-data'>) {
    const orders = await this.book.where('buyer_id = $1 or (buyer_id is null and email = $2)', [
      userId,
      verifiedEmail,
    ]);
    return {
      orders: orders.map((order) => this.views.of(order)),
      access: await this.sources.of(userId),
      ...(await this.teams.recordsOf(userId, verifiedEmail)),
      unsentMail: await this.mail.listUnsent(userId, verifiedEmail),
    };
  }

  /** Links that were already sent keep working, so nothing that was paid for is lost. */
  @Answers('payments.forget-address')
  forgetAddress({ input: { email, verified, erasedAt } }: Asked<'payments.forget-address'>) {
    return this.ledger.write(async () => {
      await this.jobs.forgetAddress(email);
      if (!verified) return;

      // Whatever is later belongs to someone who has come back.
      const until = [email, erasedAt];
      const orders = await this.book.where('email = $1 and placed_at <= $2', until);
      await stripDetails(
        this.db,
        orders.map(({ id }) => id),
      );
      await this.db.query(
        'update payments.invitations set email = null where email = $1 and sent_at <= $2',
        until,
      );
    });
  }
}
