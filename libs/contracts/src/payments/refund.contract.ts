import { IsNumber, Max, Min } from 'class-validator';
import type { Call } from '../call';
import { IsOptionalNotNull } from '../input';
import type { Order, OrderRef } from './order.contract';

// Amounts here are in major units: 89 is $89.

/** Why the academy gives a payment back unasked: the buyer has the course, or has been deleted. */
export type RefundCause = 'duplicate' | 'erased';

/** What Stripe waits for before it sends a refund: the buyer's bank details, or enough in the academy's balance. */
export type RefundHold = 'bank_details' | 'balance';

export class AdminRefund {
  /** By default, all that is left. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0.01)
  @Max(1_000_000)
  amount?: number;

  /** What the admin saw as refunded or on its way. If that has changed, nothing is refunded. */
  @IsOptionalNotNull()
  @IsNumber()
  @Min(0)
  @Max(100_000_000)
  alreadyRefunded?: number;
}

declare module '../call' {
  interface Calls {
    'payments.use-guarantee': Call<OrderRef, Order>;
    'payments.refund': Call<OrderRef & AdminRefund, Order>;
  }
}
