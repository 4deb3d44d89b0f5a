import {
  normalizeEmail,
  toMajor,
  type CallRequest,
  type Checkout,
  type Quote,
  type RequestContext,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { coversAll } from '../orders/order-courses';
import { isOpen } from '../orders/order-state';
import { OrderViewService } from '../orders/order-view.service';
import { OrderRepository } from '../orders/order.repository';
import { OrderService } from '../orders/order.service';
import { toSums } from '../orders/order.view';
import { OrderProblemService } from '../orders/problems/order-problem.service';
import { toBuyer, type StoredOrder } from '../orders/stored-order';
import {
  alreadyHasAccess,
  alreadyPaid,
  checkoutChanged,
  checkoutRefused,
  fundsAwaited,
  stillProcessing,
} from '../payments.errors';
import { PaymentProvider } from '../provider/payment.provider';
import { providerReason, ProviderRefusal } from '../provider/provider.errors';
import { OrderPollingJob } from '../reconciliation/order-polling.job';
import { ReconciliationService } from '../reconciliation/reconciliation.service';
import { OpenOrderService } from './open-order.service';
import { OwnedCoursesService } from './owned-courses.service';
import { isNearlyFree } from './pricing';
import { QuoteService, type ProviderRefusals } from './quote.service';
import { SaleService } from './sale.service';

/** For each course, enough to clear an order of the account and one of the browser. */
const ATTEMPTS_PER_COURSE = 2;
/** Enough to free a coupon, to meet a refusal, and to lose a race. */
const FURTHER_ATTEMPTS = 5;

@Injectable()
export class CheckoutService {
  constructor(
    private readonly openOrders: OpenOrderService,
    private readonly quotes: QuoteService,
    private readonly orderRepository: OrderRepository,
    private readonly orders: OrderService,
    private readonly orderViews: OrderViewService,
    private readonly provider: PaymentProvider,
    private readonly reconciliation: ReconciliationService,
    private readonly polling: OrderPollingJob,
    private readonly problems: OrderProblemService,
    private readonly sales: SaleService,
    private readonly owned: OwnedCoursesService,
  ) {}

  async quote(request: CallRequest<'payments.quote'>): Promise<Quote> {
    const { input } = request;
    const buyer = toBuyer(request);
    const product = await this.sales.getSoldProduct(input.sale);
    const { terms } = await this.quotes.calculate(product, input, buyer);
    return {
      ...toSums(terms),
      productId: product.productId,
      productName: product.name,
      courseIds: product.courseIds,
      ownedCourses: await this.owned.listForQuote(request),
    };
  }

  /** A buyer never has two payments that can be made for a course: an earlier one is used again, or cancelled. */
  async buy(request: CallRequest<'payments.buy'>): Promise<Checkout> {
    const refusals: ProviderRefusals = { keptOrderIds: [] };
    const wanted = { courseIds: request.input.sale.courses.map(({ id }) => id) };
    const attempts = ATTEMPTS_PER_COURSE * wanted.courseIds.length + FURTHER_ATTEMPTS;

    for (let attempt = 0; attempt < attempts; attempt++) {
      const next = await this.openOrders.findOrPlace(request, refusals);
      if ('holds' in next) {
        await Promise.all(next.holds.map(({ id }) => this.releaseHold(id, refusals, request)));
        continue;
      }
      const { order, mustBeCancelled } = next;
      if (order.amount === 0) return toCheckout(order, null);
      if (!mustBeCancelled && !order.paymentId) {
        const checkout = await this.openPayment(order, request);
        if (checkout !== 'waive') return checkout;
        refusals.tooSmall = order.amount;
        continue;
      }

      const reconciled = await this.reconciliation.reconcile(order.id, request);
      const { order: now, payment } =
        mustBeCancelled && reconciled.order.status === 'pending'
          ? await this.reconciliation.cancel(reconciled, request)
          : reconciled;

      // What became of an order that someone else left in this browser is no concern of this buyer's.
      if (!now.buyerId && now.email !== normalizeEmail(request.input.email)) continue;
      if (now.status === 'paid') {
        // They now have a part of it, which they must be told before they pay.
        if (!coversAll(now.courseIds, wanted)) throw checkoutChanged();
        throw now.buyerId ? alreadyHasAccess(wanted) : alreadyPaid();
      }
      if (now.status === 'processing') throw stillProcessing();
      if (mustBeCancelled && now.status === 'awaiting_funds') throw fundsAwaited(now);
      if (!mustBeCancelled && isOpen(now) && payment) {
        await this.openOrders.updateDetails(now.id, request);
        return toCheckout(now, payment.clientSecret);
      }
    }
    throw checkoutChanged();
  }

  async getOrder(request: CallRequest<'payments.read-checkout'>) {
    const order = await this.orderRepository.getOwnByPaymentId(
      request.input.paymentIntentId,
      toBuyer(request),
    );
    if (order.paidAt) return this.orderViews.toCheckoutView(order);

    const reconciled = await this.reconciliation.reconcile(order.id, request);
    return this.orderViews.toCheckoutView(
      (await this.polling.cancelIfExpired(reconciled, request)).order,
    );
  }

  /** Its payment is cancelled before its coupon goes to another order, so only one can be paid. */
  private async releaseHold(
    orderId: string,
    refusals: ProviderRefusals,
    context: RequestContext,
  ): Promise<void> {
    const reconciled = await this.reconciliation.reconcile(orderId, context);
    const { status } = reconciled.order;
    if (status !== 'pending' && status !== 'awaiting_funds') return;

    const { order } = await this.reconciliation.cancel(reconciled, context);
    if (isOpen(order)) refusals.keptOrderIds.push(orderId);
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
      await this.reconciliation.reconcile(order.id, context);
      const isRefusal = error instanceof ProviderRefusal;
      if (isRefusal && error.providerCode === 'amount_too_small' && isNearlyFree(order))
        return 'waive';

      await this.problems.reportCheckoutFailed(order.id, providerReason(error));
      throw isRefusal ? checkoutRefused(error.providerCode, order) : error;
    }
    await this.problems.clearCheckoutFailed();
    const command = { type: 'open-payment', paymentId: payment.id } as const;
    return toCheckout(await this.orders.execute(order.id, command, context), payment.clientSecret);
  }
}

function toCheckout(order: StoredOrder, clientSecret: string | null): Checkout {
  const { id: orderId, paymentId, amount, currency } = order;
  const paymentIntentId = paymentId ?? '';
  return { clientSecret, paymentIntentId, orderId, amount: toMajor(amount, currency), currency };
}
