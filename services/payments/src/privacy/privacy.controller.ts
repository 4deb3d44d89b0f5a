import type { CallRequest } from '@academy/contracts';
import { HandleCall, MailRepository } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AccessSources } from '../enrolments/enrolment.service';
import { OrderBook } from '../orders/order.repository';
import { OrderViews } from '../orders/order.view';
import { TeamPrivacy } from '../teams/team.exporter';

/** Records that name only an address count as someone's once they have verified it. */
@Controller()
export class PrivacyController {
  constructor(
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly sources: AccessSources,
    private readonly teams: TeamPrivacy,
    private readonly mail: MailRepository,
  ) {}

  @HandleCall('payments.personal-data')
  async read({ input: { userId, verifiedEmail } }: CallRequest<'payments.personal-data'>) {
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
}
