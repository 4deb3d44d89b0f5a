import { conflict, ifUnavailable, type RequestContext } from '@academy/contracts';
import { Clock, JobQueue, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Ledger } from '../lock/payments.lock';
import type { RefundRequest } from '../orders/order.decider';
import { OrderBook, type StoredOrder } from '../orders/order.repository';
import { Orders } from '../orders/order.service';
import { OrderProblems } from '../orders/problems/order-problem.service';
import { leftOf, Provider } from '../provider/payment.provider';
import { ProviderRefusal, reasonOf } from '../provider/provider.errors';
import { Reconciliation, type Checked } from '../reconciliation/reconciliation.service';

interface Pending {
  orderId: string;
  refundId: string;
}

const RETRY_AFTER = 10 * SECOND;

/** A refund that the provider refused, or that failed at once. */
interface Failure {
  reason: string | null;
}

const refusedToAdmin = ({ reason }: Failure) =>
  conflict(
    'refund_refused',
    `The payment provider refused this refund${reason ? `: ${reason}` : '.'}`,
  );

const refusedToBuyer = () =>
  conflict(
    'refund_refused',
    'This payment could not be sent back the way it came. The academy has your request: please get in touch, so that it can be paid another way.',
  );

/** A refund is written down before it is sent, so it is sent once, whatever fails in between. */
@Injectable()
export class Refunds {
  private readonly retry = this.jobs.define({
    kind: 'send-refund',
    run: (pending: Pending, context) => this.send(pending, context),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly provider: Provider,
    private readonly reconciliation: Reconciliation,
    private readonly problems: OrderProblems,
    private readonly clock: Clock,
  ) {}

  async request(
    order: StoredOrder,
    request: Pick<RefundRequest, 'reason' | 'amount' | 'alreadyRefunded'>,
    context: RequestContext,
  ): Promise<void> {
    this.requireMode(order);
    const pending = { orderId: order.id, refundId: randomUUID() };
    const at = this.clock.now().toISOString();

    await this.ledger.write(async () => {
      const command = { type: 'request-refund', ...request, ...pending, at } as const;
      await this.orders.execute(order.id, command, context);
      await this.retry.schedule(pending, context, this.clock.after(RETRY_AFTER));
    });

    // With no answer from the provider, the order shows the refund as pending.
    const failure = await this.send(pending, context).catch(ifUnavailable(null));
    if (failure) throw request.reason === 'admin' ? refusedToAdmin(failure) : refusedToBuyer();
  }

  /** For a refund that is written down already. It is sent once the open transaction commits. */
  schedule(pending: Pending, context: RequestContext): Promise<void> {
    return this.retry.schedule(pending, context);
  }

  /** Gives back all of a payment that is not in the books, whatever its amount and currency. */
  async refundMismatch(order: StoredOrder, context: RequestContext): Promise<void> {
    this.requireMode(order);
    const { order: now, payment } = await this.reconciliation.check(order.id, context);
    if (now.status === 'refunded') return;
    if (!payment || now.status !== 'mismatched') throw refusedToAdmin({ reason: null });
    // The provider holds a refund of all of it.
    if (leftOf(payment) === 0) return;

    // Two admins at once send the same id, and a try after a failed refund sends a new one.
    const refundId = `${order.id}-${payment.refunds.length}`;
    const refusal = await this.ask(payment.id, refundId, leftOf(payment));
    const after = await this.reconciliation.check(order.id, context);
    if (after.payment && leftOf(after.payment) === 0) return;
    throw refusedToAdmin(refusal ?? failureIn(after, refundId) ?? { reason: null });
  }

  private requireMode({ mode }: StoredOrder): void {
    if (mode !== this.provider.mode) {
      throw conflict('other_mode', `This is a ${mode} order, and the academy has left that mode.`);
    }
  }

  private async send(pending: Pending, context: RequestContext): Promise<Failure | null> {
    try {
      return await this.sendOnce(pending, context);
    } catch (error) {
      const reason = reasonOf(error);
      if (reason) await this.problems.refundDelayed(pending.orderId, reason);
      throw error;
    }
  }

  private async sendOnce(
    { orderId, refundId }: Pending,
    context: RequestContext,
  ): Promise<Failure | null> {
    const requestIn = ({ refundRequests }: StoredOrder) =>
      refundRequests.find((each) => each.refundId === refundId);
    if (!requestIn(await this.book.get(orderId))) return null;

    // Stripe forgets a key after a day, so the refund is looked for before it is sent.
    const checked = await this.reconciliation.check(orderId, context);
    const { order, payment } = checked;
    const request = requestIn(order);
    if (!request) return failureIn(checked, refundId);

    const refusal = payment
      ? await this.ask(payment.id, refundId, request.amount)
      : { reason: 'The payment is not in the account that these keys belong to.' };
    if (!refusal) return failureIn(await this.reconciliation.check(orderId, context), refundId);

    await this.orders.execute(
      orderId,
      { type: 'drop-refund', refundId, reason: refusal.reason },
      context,
    );
    return refusal;
  }

  private async ask(paymentId: string, refundId: string, amount: number): Promise<Failure | null> {
    try {
      await this.provider.refund(paymentId, refundId, amount);
      return null;
    } catch (error) {
      if (error instanceof ProviderRefusal) return { reason: error.reason };
      throw error;
    }
  }
}

function failureIn({ payment }: Checked, refundId: string): Failure | null {
  const refund = payment?.refunds.find((each) => each.refundId === refundId);
  return refund?.failed ? { reason: refund.failureReason ?? null } : null;
}
