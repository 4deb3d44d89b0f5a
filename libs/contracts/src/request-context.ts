import type { AccessFacts } from './access';
import type { StaffRights } from './accounts/staff.contract';
import type { LearnerCalendar } from './accounts/time-zone.contract';
import type { CourseState } from './catalogue/course.contract';

/** Who is calling, as the gateway established it. */
export interface Actor extends AccessFacts, StaffRights, LearnerCalendar {
  id: string;
  signInId: string;
  signedInAt: string;
}

/** A request that the audit trail must show. Of the body and the query, it holds no free text. */
export interface AdminAction {
  /** The method and the route's pattern: `PUT /api/admin/users/:id/role`. */
  route: string;
  /** The values in its path, in order. */
  ids: string[];
  /** The course that its calls to the services named, if they named one. */
  courseId?: string;
  /** The status and the access that it gave a course, where it changed them. */
  newStates?: CourseState[];
}

/** Adds to the audit trail's entry what only the service that does the work can know. */
export const annotateAction = (
  context: RequestContext,
  details: Pick<AdminAction, 'courseId' | 'newStates'>,
): RequestContext => ({ ...context, action: context.action && { ...context.action, ...details } });

/** What a request's `Idempotency-Key` comes to. */
export interface Idempotency {
  /** A hash of the header and of who sent it. It is a secret: only its own hash is stored. */
  key: string;
  /** Of the method, the address and the body. */
  readonly fingerprint: string;
}

/**
 * What every call and event records about its cause. A visitor or a background job has no actor, so
 * code that needs someone who is signed in asks for a `RequestContext<Actor>`.
 */
export interface RequestContext<Who extends Pick<Actor, 'id'> | null = Pick<Actor, 'id'> | null> {
  actor: Who;
  requestId: string;
  action?: AdminAction;
  /** With this, a service does the work of a repeated request once. */
  idempotency?: Idempotency;
}
