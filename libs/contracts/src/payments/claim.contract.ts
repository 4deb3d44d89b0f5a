import { IsLowercase, IsUUID } from 'class-validator';
import type { Call } from '../call';
import type { LinkToken } from '../common/link-token.input';
import { IsEmailAddress, IsOptionalNotNull, Trim } from '../input';
import type { Actor } from '../request-context';
import type { PaymentRef, OwnershipProofs } from './checkout.contract';
import type { Order, OrderRef } from './order.contract';

/** `POST /api/verify-payment` and `POST /api/orders/claim`. */
export interface Verification {
  success: boolean;
  order: Order;
}

/** One of the two. */
export class Reassignment {
  @IsOptionalNotNull()
  @Trim()
  @IsEmailAddress()
  email?: string;

  @IsOptionalNotNull()
  @IsUUID()
  @IsLowercase()
  userId?: string;
}

declare module '../call' {
  interface Calls {
    'payments.verify': Call<PaymentRef & OwnershipProofs, Verification>;
    'payments.claim-by-link': Call<LinkToken, Verification>;
    'payments.resend-claim': Call<OrderRef, Order>;
    'payments.reassign': Call<
      OrderRef & { email?: string; account?: Pick<Actor, 'id' | 'role'> & { email: string } },
      Order
    >;
  }
}
