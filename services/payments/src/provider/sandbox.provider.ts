import { conflict } from '@academy/contracts';
import { newToken } from '@academy/platform';
import { randomBytes } from 'node:crypto';
import type { PlacedOrder } from './order-metadata';
import { amountLeft, PaymentProvider, type Payment } from './payment.provider';
import { ProviderRefusal } from './provider.errors';
import type { SandboxPaymentRepository } from './sandbox-payment.repository';

/** Stands in for Stripe while there are no keys. */
export class SandboxProvider extends PaymentProvider {
  readonly mode = 'sandbox';

  constructor(private readonly payments: SandboxPaymentRepository) {
    super();
  }

  async open({ id: orderId, amount, currency }: PlacedOrder) {
    const id = `pi_sandbox_${randomBytes(16).toString('hex')}`;
    const payment: Payment = {
      id,
      clientSecret: `${id}_secret_${newToken()}`,
      orderId,
      amount,
      currency,
      status: 'open',
      refunds: [],
      dispute: 'none',
    };
    return this.payments.createOnce(payment);
  }

  read(paymentId: string) {
    return this.payments.findById(paymentId);
  }

  async cancel(paymentId: string) {
    await this.payments.update(paymentId, ({ status }) =>
      status === 'open' ? { status: 'cancelled' } : {},
    );
  }

  async refund(paymentId: string, refundId: string, amount: number) {
    await this.payments.update(paymentId, (payment) => {
      if (payment.refunds.some((each) => each.refundId === refundId)) return {};
      if (payment.status !== 'succeeded' || amount > amountLeft(payment)) {
        throw new ProviderRefusal('amount_too_large', 'That is more than is left of the payment.');
      }
      return { refunds: [...payment.refunds, { refundId, amount, failed: false }] };
    });
  }

  /** What a buyer does in the test form. A decline leaves the payment open for another try. */
  attempt(paymentId: string, outcome: 'succeed' | 'decline'): Promise<Payment> {
    return this.payments.update(paymentId, ({ status }) => {
      if (status === 'cancelled') {
        throw conflict('payment_cancelled', 'This checkout has expired. Please start again.');
      }
      return outcome === 'succeed' ? { status: 'succeeded' } : {};
    });
  }
}
