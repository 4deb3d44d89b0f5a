import { conflict, notFound } from '@academy/contracts';
import { Database, newToken } from '@academy/platform';
import { randomBytes } from 'node:crypto';
import type { PlacedOrder } from './order-metadata';
import { leftOf, Provider, type Payment } from './payment.provider';
import { ProviderRefusal } from './provider.errors';

/** Stands in for Stripe while there are no keys, with a table of its own for its books. */
export class SandboxProvider extends Provider {
  readonly mode = 'sandbox';

  constructor(private readonly db: Database) {
    super();
  }

  async open({ id: orderId, amount, currency }: PlacedOrder) {
    const id = `pi_sandbox_${randomBytes(16).toString('hex')}`;
    const payment: Payment = {
      ...{ id, clientSecret: `${id}_secret_${newToken()}`, orderId, amount, currency },
      ...{ status: 'open', refunds: [], dispute: 'none' },
    };
    const [row] = await this.db.query<{ payment: Payment }>(
      `insert into payments.sandbox_payments values ($1, $2, $3)
       on conflict (order_id) do update set order_id = $2 returning payment`,
      [id, orderId, payment],
    );
    return row?.payment ?? payment;
  }

  async read(paymentId: string) {
    const [row] = await this.db.query<{ payment: Payment }>(
      'select payment from payments.sandbox_payments where id = $1 for update',
      [paymentId],
    );
    return row?.payment;
  }

  async cancel(paymentId: string) {
    await this.change(paymentId, ({ status }) =>
      status === 'open' ? { status: 'cancelled' } : {},
    );
  }

  async refund(paymentId: string, refundId: string, amount: number) {
    await this.change(paymentId, (payment) => {
      if (payment.refunds.some((each) => each.refundId === refundId)) return {};
      if (payment.status !== 'succeeded' || amount > leftOf(payment)) {
        throw new ProviderRefusal('amount_too_large', 'That is more than is left of the payment.');
      }
      return { refunds: [...payment.refunds, { refundId, amount, failed: false }] };
    });
  }

  /** What a buyer does in the test form. A decline leaves the payment open for another try. */
  attempt(paymentId: string, outcome: 'succeed' | 'decline'): Promise<Payment> {
    return this.change(paymentId, ({ status }) => {
      if (status === 'cancelled') {
        throw conflict('payment_cancelled', 'This checkout has expired. Please start again.');
      }
      return outcome === 'succeed' ? { status: 'succeeded' } : {};
    });
  }

  private change(id: string, changesTo: (payment: Payment) => Partial<Payment>): Promise<Payment> {
    return this.db.transaction(async () => {
      const before = await this.read(id);
      if (!before) throw notFound('Payment');

      const after = { ...before, ...changesTo(before) };
      await this.db.query('update payments.sandbox_payments set payment = $2 where id = $1', [
        id,
        after,
      ]);
      return after;
    });
  }
}
