import {
  normalEmail,
  toMajor,
  type CallRequest,
  type Checkout,
  type RequestContext,
} from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { buyerIn, OrderBook, type StoredOrder } from '../orders/order.repository';
import { isOpen } from '../orders/order-state';
import { OrderViews, quoteOf } from '../orders/order.view';
import { Orders } from '../orders/order.service';
import { OrderProblems } from '../orders/problems/order-problem.service';
import { Provider } from '../provider/payment.provider';
import { ProviderRefusal, reasonOf } from '../provider/provider.errors';
import { OrderWatch } from '../reconciliation/order-polling.job';
import { Reconciliation } from '../reconciliation/reconciliation.service';
import {
  alreadyHasAccess,
  alreadyPaid,
  checkoutChanged,
  checkoutRefused,
  fundsAwaited,
  stillProcessing,
} from '../payments.errors';
import { OrderDesk } from './open-order.service';
import { isNearlyFree } from './pricing';
import { Quotes, type Refused } from './quote.service';

/** Enough to clear an order of the account and one of the browser, to free a coupon, to meet a refusal, and to lose a race. */
const MAX_ROUNDS = 7;

@Controller()
export class CheckoutController {
  constructor(
    private readonly desk: OrderDesk,
    private readonly quotes: Quotes,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly views: OrderViews,
    private readonly provider: Provider,
    private readonly reconciliation: Reconciliation,
    private readonly watch: OrderWatch,
    private readonly problems: OrderProblems,
  ) {}

  @HandleCall('payments.quote')
  async quote(request: CallRequest<'payments.quote'>) {
    return quoteOf((await this.quotes.for(request.input, buyerIn(request))).terms);
  }

  /** A buyer never has two payments that can be made: an earlier one is used again, or cancelled. */
  @HandleCall('payments.buy')
  async buy(request: CallRequest<'payments.buy'>): Promise<Checkout> {
    const refused: Refused = { keptOrderIds: [] };

    for (let round = 0; round < MAX_ROUNDS; round++) {
      const next = await this.desk.orderFor(request, refused);
      if ('holds' in next) {
        await Promise.all(next.holds.map(({ id }) => this.release(id, refused, request)));
        continue;
      }
      const { order, isInTheWay } = next;
      if (order.amount === 0) return checkoutOf(order, null);
      if (!isInTheWay && !order.paymentId) {
        const checkout = await this.openPayment(order, request);
        if (checkout !== 'waive') return checkout;
        refused.tooSmall = order.amount;
        continue;
      }

      const checked = await this.reconciliation.check(order.id, request);
      const { order: now, payment } =
        isInTheWay && checked.order.status === 'pending'
          ? await this.reconciliation.cancel(checked, request)
          : checked;

      // What became of an order that someone else left in this browser is no concern of this buyer's.
      if (!now.buyerId && now.email !== normalEmail(request.input.email)) continue;
      if (now.status === 'paid') throw now.buyerId ? alreadyHasAccess() : alreadyPaid();
      if (now.status === 'processing') throw stillProcessing();
      if (isInTheWay && now.status === 'awaiting_funds') throw fundsAwaited(now);
      if (!isInTheWay && isOpen(now) && payment) {
        await this.desk.amend(now.id, request);
        return checkoutOf(now, payment.clientSecret);
      }
    }
    throw checkoutChanged();
  }

  @HandleCall('payments.read-checkout')
  async read(request: CallRequest<'payments.read-checkout'>) {
    const order = await this.book.ownPayment(request.input.paymentIntentId, buyerIn(request));
    if (order.paidAt) return this.views.forShopper(order);

    const checked = await this.reconciliation.check(order.id, request);
    return this.views.forShopper((await this.watch.cancelIfOver(checked, request)).order);
  }

  /** Its payment is cancelled before its coupon goes to another order, so only one can be paid. */
  private async release(orderId: string, refused: Refused, context: RequestContext): Promise<void> {
    const checked = await this.reconciliation.check(orderId, context);
    const { status } = checked.order;
    if (status !== 'pending' && status !== 'awaiting_funds') return;

    const { order } = await this.reconciliation.cancel(checked, context);
    if (isOpen(order)) refused.keptOrderIds.push(orderId);
  }

  /** Only Stripe knows its least charge, so it is here that a coupon's remainder can prove too small. */
  private async openPayment(
    order: StoredOrder,
    context: RequestContext,
  ): Promise<Checkout | 'waive'> {
    let payment;
    try {
      payment = await this.provider.open(order);
    } catch (error) {
      // Stripe repeats even a failure under the same key, so the next try needs a new order.
      await this.reconciliation.check(order.id, context);
      const isRefusal = error instanceof ProviderRefusal;
      if (isRefusal && error.providerCode === 'amount_too_small' && isNearlyFree(order))
        return 'waive';

      await this.problems.checkoutFailed(order.id, reasonOf(error));
      throw isRefusal ? checkoutRefused(error.providerCode, order) : error;
    }
    await this.problems.checkoutWorked();
    const command = { type: 'open-payment', paymentId: payment.id } as const;
    return checkoutOf(await this.orders.execute(order.id, command, context), payment.clientSecret);
  }
}

function checkoutOf(order: StoredOrder, clientSecret: string | null): Checkout {
  const { id: orderId, paymentId, amount, currency } = order;
  const paymentIntentId = paymentId ?? '';
  return { clientSecret, paymentIntentId, orderId, amount: toMajor(amount, currency), currency };
}
