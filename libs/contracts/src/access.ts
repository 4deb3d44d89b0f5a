import type { Account, Role } from './accounts/account.contract';
import type { CourseOutline } from './catalogue/course.contract';
import { accessRequired, notFound, Refusal } from './refusal';

/** What decides whether someone may open a module. Every `Actor` has it. */
export interface AccessFacts {
  role: Role;
  /** The courses to which they have a live entitlement. */
  courseIds: string[];
  /** The courses of which they are an instructor. */
  taughtCourseIds: string[];
  /** The academy's `ACCESS_MODE`, as the gateway has it. */
  accessMode: 'paid' | 'open';
}

export type GuardedCourse = Pick<CourseOutline, 'id' | 'status' | 'access'>;

export interface GuardedModule {
  /** It is free to anyone who is signed in and may see the course. */
  preview: boolean;
  /** It was published once, and is now a draft or deleted. */
  withdrawn?: boolean;
  /** Its course is taken in order, and this person has an earlier module to complete. */
  waitsForEarlier?: boolean;
}

type Denial = 'not_published' | 'access_required' | 'earlier_module_required';

export type AccessDecision = { allowed: true } | { allowed: false; reason: Denial };

const deny = (reason: Denial): AccessDecision => ({ allowed: false, reason });

/** Whether anyone, a visitor too, may know of the course. */
export const isListed = ({ status, access }: GuardedCourse) =>
  status === 'published' && access !== 'invitation';

/** Whether this person runs the course, and so needs no entitlement to it. */
export const isCourseStaff = (
  { role, taughtCourseIds }: Pick<AccessFacts, 'role' | 'taughtCourseIds'>,
  courseId: string,
) => role === 'admin' || taughtCourseIds.includes(courseId);

/** Whether this person has any right in the back office, as an admin has. */
export const isStaff = ({
  role,
  staffRoles,
  taughtCourseIds,
}: Pick<Account, 'role' | 'staffRoles' | 'taughtCourseIds'>) =>
  role === 'admin' || staffRoles.length > 0 || taughtCourseIds.length > 0;

/** Whether this person may know of the course. To anyone else, it does not exist. */
export function canSeeCourse(person: AccessFacts | null, course: GuardedCourse): boolean {
  if (isListed(course)) return true;
  if (!person) return false;
  if (isCourseStaff(person, course.id)) return true;
  return course.status !== 'draft' && person.courseIds.includes(course.id);
}

/** Whether anyone who signs in has the whole course. */
export const isFree = (course: GuardedCourse, accessMode: AccessFacts['accessMode']) =>
  isListed(course) && (course.access === 'free' || isOpenToAll(accessMode));

/**
 * May this person open this module now, and if not, why? This is the only place that knows the rule.
 * Something that belongs to no module, as a template can, is part of the full course.
 */
export function decideAccess(
  person: AccessFacts,
  course: GuardedCourse,
  module?: GuardedModule,
): AccessDecision {
  if (module?.withdrawn || !canSeeCourse(person, course)) return deny('not_published');
  if (module?.preview || isCourseStaff(person, course.id)) return { allowed: true };

  const hasCourse = person.courseIds.includes(course.id) || isFree(course, person.accessMode);
  if (!hasCourse) return deny('access_required');
  return module?.waitsForEarlier ? deny('earlier_module_required') : { allowed: true };
}

export const toAccessFacts = (
  { role, courseIds, taughtCourseIds }: Pick<Account, 'role' | 'courseIds' | 'taughtCourseIds'>,
  accessMode: AccessFacts['accessMode'],
): AccessFacts => ({ role, courseIds, taughtCourseIds, accessMode });

/** Throws the refusal that tells the learner why they may not open the module. */
export function requireAccess(
  person: AccessFacts,
  course: GuardedCourse,
  module?: GuardedModule,
): void {
  const decision = decideAccess(person, course, module);
  if (decision.allowed) return;
  switch (decision.reason) {
    case 'not_published':
      throw notFound('Module');
    case 'access_required':
      throw accessRequired();
    case 'earlier_module_required':
      throw new Refusal(403, decision.reason, 'Complete the modules before this one first.');
  }
}

/** The API's `hasAccess`: whether the whole course is open to this person. */
export const hasFullAccess = (person: AccessFacts, course: GuardedCourse) =>
  decideAccess(person, course).allowed;

/** Whether this role gives every course by itself. */
export const hasAccessByRole = (role: Role) => role === 'admin';

/** Whether the course is this person's own, so that they would keep it if it stopped being free. */
export const hasOwnAccess = (
  { role, courseIds }: Pick<AccessFacts, 'role' | 'courseIds'>,
  courseId: string,
) => hasAccessByRole(role) || courseIds.includes(courseId);

/** Whether nothing is for sale, and every listed course is free. */
export const isOpenToAll = (accessMode: AccessFacts['accessMode']) => accessMode === 'open';
