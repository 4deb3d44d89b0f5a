import { Refusal, type PaymentMode } from '@academy/contracts';
import type { PlacedOrder } from './order-metadata';

export interface Refund {
  /** The id that the academy asked for it under. Null for one that was made elsewhere. */
  refundId: string | null;
  amount: number;
  failed: boolean;
}

/** All that a provider knows of a payment, at one moment. Amounts are in minor units. */
export interface Payment {
  id: string;
  clientSecret: string | null;
  orderId: string | null;
  /** `open` can be tried, even after a decline. `acting` waits for a voucher or a transfer. */
  status: 'open' | 'acting' | 'processing' | 'succeeded' | 'cancelled';
  amount: number;
  currency: string;
  refunds: Refund[];
  /** `none` also once a dispute has been won. */
  dispute: 'none' | 'open' | 'lost';
}

export const refundedOf = ({ refunds }: Payment) =>
  refunds.reduce((sum, { amount, failed }) => sum + (failed ? 0 : amount), 0);

export const outOfReach = () =>
  new Refusal(
    503,
    'provider_unavailable',
    'The payment provider did not answer. Please try again shortly.',
  );

/** Takes the money. Each method can be repeated safely, and throws a 503 if the outcome is unknown. */
export abstract class Provider {
  abstract readonly mode: PaymentMode;

  /** Makes the order's payment, or finds the one that was made. */
  abstract open(order: PlacedOrder): Promise<Pick<Payment, 'id' | 'clientSecret'>>;

  /** Undefined if the provider has no such payment. */
  abstract read(paymentId: string): Promise<Payment | undefined>;

  /** Does nothing to a payment that has gone too far. */
  abstract cancel(paymentId: string): Promise<void>;

  /** Says whether the refund was taken on. */
  abstract refund(paymentId: string, refundId: string, amount: number): Promise<boolean>;
}
