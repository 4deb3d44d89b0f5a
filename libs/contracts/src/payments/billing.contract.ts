import type { Call } from '../call';
import { Clearable, Field, line, text, Trimmed } from '../input/fields';
import type { Proofs } from './checkout.contract';
import type { Seller } from './offer.contract';
import type { Order, OrderRef } from './order.contract';
import type { HeldSeat, Membership } from './team.contract';

/** `GET /api/orders/{id}/receipt`. */
export interface Receipt extends Order {
  seller: Seller;
}

/** `GET /api/billing`. */
export interface Billing {
  /** Newest first, without those that were never paid. */
  orders: Order[];
  /** The teams of others in which the learner has a seat. Their managers see the learner's progress. */
  memberships: Membership[];
  /** Those of their own orders that give them the course. */
  accessOrderIds: string[];
  /** Whether an admin has given them the course. */
  granted: boolean;
}

export class BillingDetails {
  @Field(line({ max: 200 })) @Trimmed() @Clearable() company?: string | null;
  @Field(text({ max: 500 })) @Trimmed() @Clearable() address?: string | null;
  @Field(line({ max: 40 })) @Trimmed() @Clearable() vatNumber?: string | null;
}

declare module '../call' {
  interface Calls {
    'payments.billing': Call<Proofs, Omit<Billing, 'memberships'> & { seats: HeldSeat[] }>;
    'payments.receipt': Call<OrderRef, Receipt>;
    'payments.change-billing': Call<OrderRef & BillingDetails, Order>;
  }
}
