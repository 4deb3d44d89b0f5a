import { IsOptional } from 'class-validator';
import type { UserRef } from '../accounts/account.contract';
import type { Call, OpenCall } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { InCourse } from '../catalogue/course.input';
import type { DomainEvent } from '../event';
import { EmptyToNull, IsInstant } from '../input';
import type { Actor, RequestContext } from '../request-context';
import type { OwnershipProofs } from './checkout.contract';

/** The source of an entitlement that staff, an import or a key of the whole academy gave. */
export const GRANT = 'grant';
/** The source of an entitlement that came from opening a course while it was free. */
export const FREE = 'free';

/** A key that is limited to courses has a grant of its own, so that it can change nobody else's. */
export const toGrantSource = (grantorId?: string | null) =>
  grantorId ? `${GRANT}-${grantorId}` : GRANT;

export const isGrantSource = (source: string) => source.startsWith(GRANT);

/** Any other source is an order's id. */
export const isOrderSource = (source: string) => !isGrantSource(source) && source !== FREE;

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

/** Without a grantor, it is the grant that staff give. */
interface GrantRef extends UserRef {
  grantorId?: string | null;
}

interface EntitlementRef {
  userId: string;
  courseId: string;
  /** An order's id, a grant's source, or `FREE`. */
  source: string;
}

export interface AccessChange extends EntitlementRef {
  /** What all of the user's sources of that course come to. */
  hasAccess: boolean;
  /** When the last of those sources ends. Null if one has no end date, or none is left. */
  accessEndsAt: string | null;
}

export type AccessEvent =
  | DomainEvent<'academy.payments.access-given.v1', AccessChange & { endsAt: string | null }>
  | DomainEvent<'academy.payments.access-ended.v1', AccessChange>;

/** It changes nobody's access by itself: `access-ended` follows when the time has come. */
export type AccessRescheduled = DomainEvent<
  'academy.payments.access-rescheduled.v1',
  AccessChange & { endsAt: string | null }
>;

declare module '../call' {
  interface Calls {
    /** The live ones, of every course. */
    'payments.access-sources': OpenCall<UserRef, Entitlement[]>;
    /** The courses to which they are entitled, or once were. */
    'payments.courses-ever-held': OpenCall<UserRef, string[]>;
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
    'payments.grant': OpenCall<GrantRef & GrantInput & { extendOnly?: boolean }, null>;
    /** Leaves their purchases and seats alone. */
    'payments.end-grant': OpenCall<GrantRef & CourseRef, null>;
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
