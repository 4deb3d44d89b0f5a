import { conflict, normalEmail, type CallRequest, type OrderTerms } from '@academy/contracts';
import { Clock, hashOfToken, HOUR, MINUTE } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Accesses } from '../access/access.service';
import { Claims, UNCLAIMED } from '../claims/claim.service';
import { Ledger } from '../lock/payments.lock';
import { counts } from '../offer/offer.decider';
import { Offers } from '../offer/offer.service';
import { FreeOrders } from '../orders/free-order.service';
import { buyerIn, OrderBook, type Buyer, type StoredOrder } from '../orders/order.repository';
import { isBeingPaidBack, isOpen } from '../orders/order-state';
import { Orders } from '../orders/order.service';
import { Tombstones } from '../tombstones/tombstone.repository';
import { Provider } from '../provider/payment.provider';
import { OrderWatch } from '../reconciliation/order-polling.job';
import { RefundCauses } from '../orders/refund-cause.service';
import { alreadyHasAccess, alreadyPaid } from '../payments.errors';
import { Teams } from '../teams/team.service';
import { Quotes, type Refused } from './quote.service';

type Buying = CallRequest<'payments.buy'>;

/** An older order is replaced instead, so that none expires just as it is being paid. */
const REUSED_FOR = HOUR;
/** The same, for the hold on a coupon. */
const REUSED_WITH_COUPON_FOR = 5 * MINUTE;

type NextStep = { order: StoredOrder; isInTheWay: boolean } | { holds: StoredOrder[] };

/** Gives a buyer their one unpaid order. It makes no call to the provider. */
@Injectable()
export class OrderDesk {
  constructor(
    private readonly ledger: Ledger,
    private readonly offers: Offers,
    private readonly quotes: Quotes,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly accesses: Accesses,
    private readonly claims: Claims,
    private readonly watch: OrderWatch,
    private readonly provider: Provider,
    private readonly clock: Clock,
    private readonly tombstones: Tombstones,
    private readonly teams: Teams,
    private readonly freeOrders: FreeOrders,
    private readonly refundCauses: RefundCauses,
  ) {}

  /** The order to pay, or else what has to be cancelled first: an earlier one, or holds on its coupon. */
  orderFor(request: Buying, refused: Refused): Promise<NextStep> {
    const { input } = request;
    const buyer = buyerIn(request);

    return this.ledger.write(async () => {
      await this.requireForSale(input.sandboxAllowed);
      const repeated = await this.sameFreeOrder(request, buyer);
      if (repeated) return { order: repeated, isInTheWay: false };
      const team =
        input.teamId &&
        (await this.teams.extendable({ orderId: input.teamId }, input.seats, request));
      if (!team) await this.refuseSecondSale(request, buyer);

      const { terms, unpaid, holds } = await this.quotes.for(input, buyer, refused);
      if (team) terms.teamId = team.id;
      const other = unpaid.find((order) => !this.isReusable(order, terms, request));
      if (other) return { order: other, isInTheWay: true };
      if (holds.length > 0) return { holds };

      return { order: unpaid[0] ?? (await this.place(terms, request)), isInTheWay: false };
    });
  }

  /** Takes the form's address and company, for an order that turned out to be still unpaid. */
  amend(orderId: string, request: Buying): Promise<void> {
    return this.ledger.write(async () => {
      await this.tombstones.refuse(request.actor?.id);
      if (isOpen(await this.book.get(orderId))) await this.keepDetails(orderId, request);
    });
  }

  private keepDetails(orderId: string, request: Buying): Promise<void> {
    const { email, company = null, address = null, vatNumber = null, browserToken } = request.input;
    return this.book.setDetails(orderId, {
      ...{ email: normalEmail(email), company, address, vatNumber },
      addressOwner: request.input.addressOwner,
      browserHash: !request.actor && browserToken ? hashOfToken(browserToken) : null,
    });
  }

  private async requireForSale(sandboxAllowed: boolean): Promise<void> {
    const { mode } = this.provider;
    if (counts(mode, await this.offers.current()) && (mode !== 'sandbox' || sandboxAllowed)) return;
    throw conflict('not_for_sale', 'The course cannot be bought yet: payments are not set up.');
  }

  private async sameFreeOrder({ input }: Buying, { buyerId }: Buyer) {
    const { couponCode, seats, teamId, email } = input;
    if (!couponCode) return undefined;
    const wanted = { couponCode, seats, teamId, buyerId, email: normalEmail(email) };
    return this.freeOrders.repeatedBy(wanted, input);
  }

  /** Someone who has the course may still buy seats for a team. */
  private async refuseSecondSale(request: Buying, buyer: Buyer): Promise<void> {
    const { input } = request;
    const { buyerId } = buyer;
    if (buyerId) {
      const actor = { id: buyerId, role: 'learner' } as const;
      if (!input.hasAccess) await this.claims.claimWaiting(input, { ...request, actor });
      const hasAccess = input.hasAccess || (await this.accesses.has(buyerId));
      if (hasAccess && input.seats === 1) throw alreadyHasAccess();
      return;
    }

    // Only the browser that paid is told. Any other gets a checkout, and its payment is refunded.
    const waiting = await this.book.where(`${UNCLAIMED} and browser_hash = $2 and mode = $3`, [
      normalEmail(input.email),
      buyer.browserToken && hashOfToken(buyer.browserToken),
      this.provider.mode,
    ]);
    for (const order of waiting) {
      // A duplicate stands for the first purchase only while that lasts.
      const stands = order.refundCause
        ? await this.refundCauses.isDuplicate(order)
        : !isBeingPaidBack(order);
      if (stands) throw alreadyPaid();
    }
  }

  private isReusable(order: StoredOrder, terms: OrderTerms, { actor, input }: Buying): boolean {
    const reusedFor = order.couponCode ? REUSED_WITH_COUPON_FOR : REUSED_FOR;
    return (
      (actor ? order.buyerId === actor.id : order.email === normalEmail(input.email)) &&
      (order.status === 'awaiting_funds' ||
        Date.parse(order.placedAt) > this.clock.after(-reusedFor).getTime()) &&
      order.teamId === terms.teamId &&
      Object.entries(terms).every(([name, value]) => order[name as keyof OrderTerms] === value)
    );
  }

  private async place(terms: OrderTerms, request: Buying): Promise<StoredOrder> {
    const orderId = randomUUID();
    const at = this.clock.now().toISOString();
    const needsSeat = !request.input.hasAccess && !terms.teamId;
    const owner = { buyerId: request.actor?.id ?? null, needsSeat };

    await this.keepDetails(orderId, request);
    const order = await this.orders.execute(
      orderId,
      { type: 'place', orderId, terms, at, ...owner },
      request,
    );
    if (terms.amount === 0) return this.orders.execute(orderId, { type: 'waive', at }, request);

    await this.watch.begin(orderId, request);
    return order;
  }
}
