import { IsOptional, IsString } from 'class-validator';
import type { Call } from '../call';
import { EmptyToNull, IsSingleLine, Length, Trim } from '../input';
import type { Entitlement } from './access.contract';
import type { OwnershipProofs } from './checkout.contract';
import type { Seller } from './offer.contract';
import type { Order, OrderRef } from './order.contract';
import type { TeamMembership, Membership } from './team.contract';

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
  /** Those of their own orders that give them a course. */
  accessOrderIds: string[];
  /** Whether they have been granted the main course. */
  granted: boolean;
  entitlements: Entitlement[];
}

export class BillingDetails {
  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 200)
  @IsSingleLine()
  company?: string | null;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 500)
  address?: string | null;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, 40)
  @IsSingleLine()
  vatNumber?: string | null;
}

declare module '../call' {
  interface Calls {
    'payments.billing': Call<
      OwnershipProofs,
      Omit<Billing, 'memberships'> & { seats: TeamMembership[] }
    >;
    'payments.receipt': Call<OrderRef & { mayReadAll: boolean }, Receipt>;
    'payments.change-billing': Call<OrderRef & BillingDetails, Order>;
  }
}
