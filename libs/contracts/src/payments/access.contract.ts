import { IsOptional } from 'class-validator';
import type { UserRef } from '../accounts/account.contract';
import type { Call, OpenCall } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { InCourse } from '../catalogue/course.input';
import type { DomainEvent } from '../event';
import { EmptyToNull, IsInstant } from '../input';
import type { Actor, RequestContext } from '../request-context';
import type { OwnershipProofs } from './checkout.contract';

/** The source of an entitlement that staff, an import or an API key gave. */
export const GRANT = 'grant';
/** The source of an entitlement that came from opening a course while it was free. */
export const FREE = 'free';

/** Any other source is an order's id. */
export const isOrderSource = (source: string) => source !== GRANT && source !== FREE;

/** Lets one learner into one course, for one reason. A seat is one of someone else's order. */
export type Entitlement =
  | { kind: 'grant' | 'free'; courseId: string; endsAt: string | null }
  | {
      kind: 'purchase' | 'seat';
      courseId: string;
      endsAt: string | null;
      orderId: string;
      receiptNumber: string | null;
    };

/** An item of `GET /api/admin/users/{id}/access`. A role and an open academy name no course. */
export type AccessSource = Entitlement | { kind: 'role' | 'open' };

/** `PUT /api/admin/users/{id}/access`. */
export class GrantInput extends InCourse {
  /** Without one, the grant lasts until it is withdrawn. */
  @IsOptional()
  @EmptyToNull()
  @IsInstant()
  endsAt?: string | null;
}

/** `GET /api/subscription-status`. */
export interface SubscriptionStatus {
  hasSubscription: boolean;
  /** The course's title. */
  currentPlan: string | null;
}

interface EntitlementRef {
  userId: string;
  courseId: string;
  /** An order's id, `GRANT` or `FREE`. */
  source: string;
}

export interface AccessChange extends EntitlementRef {
  /** What all of the user's sources of that course come to. */
  hasAccess: boolean;
}

export type AccessEvent =
  | DomainEvent<'academy.payments.access-given.v1', AccessChange & { endsAt: string | null }>
  | DomainEvent<'academy.payments.access-ended.v1', AccessChange>;

/** It changes nobody's access by itself: `access-ended` follows when the time has come. */
export type AccessRescheduled = DomainEvent<
  'academy.payments.access-rescheduled.v1',
  EntitlementRef & { endsAt: string | null }
>;

declare module '../call' {
  interface Calls {
    /** The live ones, of every course. */
    'payments.access-sources': OpenCall<UserRef, Entitlement[]>;
    /** Claims what is waiting for the caller, and lists the courses to which they are entitled. */
    'payments.check-access': Call<
      OwnershipProofs,
      string[],
      RequestContext<Pick<Actor, 'id' | 'role'>>
    >;
    /**
     * Granting again replaces the end date. With `extendOnly`, for a caller who may not take access
     * away, an earlier date is refused. The gateway checks that the course exists.
     */
    'payments.grant': OpenCall<UserRef & GrantInput & { extendOnly?: boolean }, null>;
    /** Leaves their purchases and seats alone. */
    'payments.end-grant': OpenCall<UserRef & CourseRef, null>;
    /** Ends every entitlement that they have to this course. */
    'payments.revoke': Call<UserRef & CourseRef, null>;
    /** The gateway checks that the course is free. */
    'payments.join-free-course': Call<CourseRef, null>;
  }
}

declare module '../event' {
  interface Events {
    access: AccessEvent | AccessRescheduled;
  }
}
