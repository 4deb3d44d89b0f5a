import { conflict, ifUnavailable, type Origin } from '@academy/contracts';
import { Clock, Jobs, SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Ledger } from '../ledger';
import type { RefundRequest } from '../orders/order';
import { OrderBook, type StoredOrder } from '../orders/order-book';
import { Orders } from '../orders/orders';
import { Provider, refundedOf } from '../provider/provider';
import { Reconciliation, type Checked } from '../reconciliation/reconciliation';

interface Pending {
  orderId: string;
  refundId: string;
}

const RETRY_AFTER = 10 * SECOND;

const refundRefused = () => conflict('refund_refused', 'The payment provider refused this refund.');

/** A refund is written down before it is sent, so it is sent once, whatever fails in between. */
@Injectable()
export class Refunds {
  private readonly retry = this.jobs.define({
    kind: 'send-refund',
    run: (pending: Pending, origin) => this.send(pending, origin),
  });

  constructor(
    private readonly jobs: Jobs,
    private readonly ledger: Ledger,
    private readonly book: OrderBook,
    private readonly orders: Orders,
    private readonly provider: Provider,
    private readonly reconciliation: Reconciliation,
    private readonly clock: Clock,
  ) {}

  async request(
    order: StoredOrder,
    request: Pick<RefundRequest, 'reason' | 'amount' | 'alreadyRefunded'>,
    origin: Origin,
  ): Promise<void> {
    this.requireMode(order);
    const pending = { orderId: order.id, refundId: randomUUID() };
    const at = this.clock.now().toISOString();

    await this.ledger.write(async () => {
      const command = { type: 'request-refund', ...request, ...pending, at } as const;
      await this.orders.execute(order.id, command, origin);
      await this.retry.schedule(pending, origin, this.clock.after(RETRY_AFTER));
    });

    // With no answer from the provider, the order shows the refund as pending.
    const stands = await this.send(pending, origin).catch(ifUnavailable(true));
    if (!stands) throw refundRefused();
  }

  /** For a refund that is written down already. It is sent once the open transaction commits. */
  schedule(pending: Pending, origin: Origin): Promise<void> {
    return this.retry.schedule(pending, origin);
  }

  /** Gives back all of a payment that is not in the books, whatever its amount and currency. */
  async refundMismatch(order: StoredOrder, origin: Origin): Promise<void> {
    this.requireMode(order);
    const { order: now, payment } = await this.reconciliation.check(order.id, origin);
    if (now.status === 'refunded') return;
    if (!payment || now.status !== 'mismatched') throw refundRefused();

    // Two admins at once send the same id, and a try after a failed refund sends a new one.
    const refundId = `${order.id}-${payment.refunds.length}`;
    await this.provider.refund(payment.id, refundId, payment.amount - refundedOf(payment));
    const after = await this.reconciliation.check(order.id, origin);
    if (after.order.status !== 'refunded') throw refundRefused();
  }

  private requireMode({ mode }: StoredOrder): void {
    if (mode !== this.provider.mode) {
      throw conflict('other_mode', `This is a ${mode} order, and the academy has left that mode.`);
    }
  }

  /** False if the provider refused it, or it has already failed. */
  private async send({ orderId, refundId }: Pending, origin: Origin): Promise<boolean> {
    const requestIn = ({ refundRequests }: StoredOrder) =>
      refundRequests.find((each) => each.refundId === refundId);
    if (!requestIn(await this.book.get(orderId))) return true;

    // Stripe forgets a key after a day, so the refund is looked for before it is sent.
    const checked = await this.reconciliation.check(orderId, origin);
    const { order, payment } = checked;
    const request = requestIn(order);
    if (!request) return !hasFailed(refundId, checked);

    if (payment && (await this.provider.refund(payment.id, refundId, request.amount))) {
      return !hasFailed(refundId, await this.reconciliation.check(orderId, origin));
    }
    await this.orders.execute(orderId, { type: 'drop-refund', refundId }, origin);
    return false;
  }
}

const hasFailed = (refundId: string, { payment }: Checked) =>
  payment?.refunds.some((refund) => refund.refundId === refundId && refund.failed) ?? false;
