import type { PaymentMode, RefundHold } from '@academy/contracts';
import type { PlacedOrder } from './order-metadata';

export interface Refund {
  /** The id that the academy asked for it under. Null for one that was made elsewhere. */
  refundId: string | null;
  amount: number;
  failed: boolean;
  failureReason?: string;
  /** Set while the provider cannot send it yet. */
  heldFor?: RefundHold;
}

/** All that a provider knows of a payment, at one moment. Amounts are in minor units. */
export interface Payment {
  id: string;
  clientSecret: string | null;
  orderId: string | null;
  /** `open` can be tried, even after a decline. `acting` waits for something that takes days, such as a voucher. */
  status: 'open' | 'acting' | 'processing' | 'succeeded' | 'cancelled';
  /** Until when the buyer's voucher can be paid. */
  voucherExpiresAt?: Date;
  amount: number;
  currency: string;
  /** Newest first at Stripe. */
  refunds: Refund[];
  /** `none` also once a dispute has been won. */
  dispute: 'none' | 'open' | 'lost';
  /** What the open and lost disputes are about. By default, the whole payment. */
  disputedAmount?: number;
  /** The buyer's bank asks about the payment, and has taken no money. */
  hasInquiry?: boolean;
}

const sumRefunds = (refunds: Refund[]) => refunds.reduce((sum, { amount }) => sum + amount, 0);

/** What has been sent back. */
export const amountRefunded = ({ refunds }: Payment) =>
  sumRefunds(refunds.filter(({ failed, heldFor }) => !failed && !heldFor));

export const amountHeld = ({ refunds }: Payment, hold: RefundHold) =>
  sumRefunds(refunds.filter(({ heldFor }) => heldFor === hold));

/** What no refund covers, whether sent or held. */
export const amountLeft = ({ amount, refunds }: Payment) =>
  amount - sumRefunds(refunds.filter(({ failed }) => !failed));

/** Takes the money. Each method can be repeated safely, and throws a 503 if the outcome is unknown. */
export abstract class PaymentProvider {
  abstract readonly mode: PaymentMode;

  /** Makes the order's payment, or finds the one that was made. It can throw a `ProviderRefusal`. */
  abstract open(order: PlacedOrder): Promise<Pick<Payment, 'id' | 'clientSecret'>>;

  /** Undefined if the provider has no such payment. */
  abstract read(paymentId: string): Promise<Payment | undefined>;

  /** Does nothing to a payment that has gone too far, or whose voucher cannot be withdrawn. */
  abstract cancel(paymentId: string): Promise<void>;

  /** Throws a `ProviderRefusal` if the refund was not taken on. */
  abstract refund(paymentId: string, refundId: string, amount: number): Promise<void>;
}
