import { notFound, type CallRequest, type Receipt } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { GRANT } from '../access/access.decider';
import { Accesses } from '../access/access.service';
import { Claims } from '../claims/claim.service';
import { Ledger } from '../lock/payments.lock';
import { Offers, UNNAMED_SELLER } from '../offer/offer.service';
import { OrderBook, type StoredOrder } from '../orders/order.repository';
import { OrderViews } from '../orders/order.view';
import { Tombstones } from '../tombstones/tombstone.repository';
import { membershipIn } from '../teams/team.view';
import { Teams } from '../teams/team.service';

/** A learner's own orders. */
@Controller()
export class BillingController {
  constructor(
    private readonly book: OrderBook,
    private readonly views: OrderViews,
    private readonly claims: Claims,
    private readonly accesses: Accesses,
    private readonly offers: Offers,
    private readonly ledger: Ledger,
    private readonly tombstones: Tombstones,
    private readonly teams: Teams,
  ) {}

  @HandleCall('payments.billing')
  async billing(request: CallRequest<'payments.billing'>) {
    const userId = request.actor.id;
    await this.claims.tryClaimWaiting(request.input, request);

    const sources = await this.accesses.sourcesOf(userId);
    const orderIds = sources.filter((source) => source !== GRANT);
    const orders = await this.book.where(
      "buyer_id = $1 and status not in ('pending', 'cancelled')",
      [userId],
    );
    return {
      orders: orders.map((order) => this.views.of(order)),
      seats: await this.memberships(userId, orders, orderIds),
      accessOrderIds: orderIds.filter((orderId) => orders.some(({ id }) => id === orderId)),
      granted: sources.includes(GRANT),
    };
  }

  @HandleCall('payments.receipt')
  async receipt(request: CallRequest<'payments.receipt'>): Promise<Receipt> {
    const order = await this.readable(request);
    if (order.receiptNumber === null) throw notFound('Receipt');

    const seller = order.seller ?? (await this.offers.seller()) ?? UNNAMED_SELLER;
    return { ...this.views.of(order), seller };
  }

  @HandleCall('payments.change-billing')
  change(request: CallRequest<'payments.change-billing'>) {
    const { orderId, ...details } = request.input;

    return this.ledger.write(async () => {
      await this.tombstones.refuse(request.actor.id);
      await this.book.own(orderId, request);
      await this.book.setDetails(orderId, details);
      return this.views.of(await this.book.get(orderId));
    });
  }

  /** A buyer's own seat counts as one only once someone else manages the team. */
  private async memberships(userId: string, own: StoredOrder[], seatedIn: string[]) {
    const memberships = [];
    for (const orderId of seatedIn) {
      const team = await this.teams.find(orderId);
      const isOwn = team?.managerId === userId && own.some(({ id }) => id === orderId);
      if (team && !isOwn) memberships.push(membershipIn(team));
    }
    return memberships;
  }

  private readable(request: CallRequest<'payments.receipt'>): Promise<StoredOrder> {
    const { orderId } = request.input;
    return request.actor.role === 'admin'
      ? this.book.get(orderId)
      : this.book.own(orderId, request);
  }
}
