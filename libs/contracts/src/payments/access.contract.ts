import type { UserRef } from '../accounts/account.contract';
import type { Call, OpenCall } from '../call';
import type { DomainEvent } from '../event';
import type { Actor, RequestContext } from '../request-context';
import type { OwnershipProofs } from './checkout.contract';

/** An item of `GET /api/admin/users/{id}/access`. A seat is one of someone else's order. */
export type AccessSource =
  | { kind: 'role' | 'open' | 'grant' }
  | { kind: 'purchase' | 'seat'; orderId: string; receiptNumber: string | null };

/** `GET /api/subscription-status`. */
export interface SubscriptionStatus {
  hasSubscription: boolean;
  /** The offer's name. */
  currentPlan: string | null;
}

/** `source` is an order's id, or `grant`. `hasAccess` is what all of the user's sources of that course come to. */
export interface AccessChange {
  userId: string;
  courseId: string;
  source: string;
  hasAccess: boolean;
}

export type AccessEvent =
  | DomainEvent<'academy.payments.access-given.v1', AccessChange>
  | DomainEvent<'academy.payments.access-ended.v1', AccessChange>;

declare module '../call' {
  interface Calls {
    'payments.access-sources': OpenCall<UserRef, AccessSource[]>;
    /** Leaves their purchases and seats alone. */
    'payments.end-grant': OpenCall<UserRef, null>;
    /** Claims what is waiting for the caller, and lists the courses to which they are entitled. */
    'payments.check-access': Call<
      OwnershipProofs,
      string[],
      RequestContext<Pick<Actor, 'id' | 'role'>>
    >;
    'payments.grant': OpenCall<{ userId: string }, null>;
    'payments.revoke': Call<{ userId: string }, null>;
  }
}

declare module '../event' {
  interface Events {
    access: AccessEvent;
  }
}
