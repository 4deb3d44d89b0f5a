import {
  type Actor,
  ADMIN_PERMISSIONS,
  type AdminPermission,
  isCoursePermitted,
  type PermittedCourses,
  Refusal,
  requireCoursePermitted,
  type StaffRole,
  type User,
} from '@academy/contracts';

type Holder = Pick<Actor, 'role' | 'staffRoles' | 'taughtCourseIds'>;

/** What each staff role may do in the whole academy. An admin may do everything. */
const BY_STAFF_ROLE: Record<StaffRole, AdminPermission[]> = {
  support: [
    'access:grant',
    'certificates:read',
    'courses:read',
    'orders:resend',
    'quiz-attempts:allow',
    'users:mail',
    'users:read',
  ],
  finance: [
    'courses:read',
    'offer:read',
    'orders:export',
    'orders:read',
    'orders:refund',
    'revenue:read',
    'teams:read',
  ],
};

/** What an instructor may do, in their own courses only. */
const AS_INSTRUCTOR: AdminPermission[] = [
  'course:export',
  'course:import',
  'courses:read',
  'courses:write',
  'learners:list',
  'mentor:read',
  'mentor:write',
  'modules:read',
  'modules:write',
  'quiz-attempts:allow',
  'reports:read',
  'resources:read',
  'resources:write',
  'submissions:read',
  'submissions:review',
  'uploads:read',
  'uploads:write',
];

/** Whether they hold it for the whole academy. */
export const hasPermission = ({ role, staffRoles }: Holder, permission: AdminPermission) =>
  role === 'admin' || staffRoles.some((each) => BY_STAFF_ROLE[each].includes(permission));

/** What the app is told, so that it offers only what its user may do. */
export const listPermissions = (
  holder: Holder,
): Pick<User, 'permissions' | 'coursePermissions'> => ({
  permissions: ADMIN_PERMISSIONS.filter((permission) => hasPermission(holder, permission)),
  coursePermissions: holder.taughtCourseIds.length > 0 ? AS_INSTRUCTOR : [],
});

/** The courses in which they hold it. */
export function listPermittedCourses(
  holder: Holder,
  permission: AdminPermission,
): PermittedCourses {
  if (hasPermission(holder, permission)) return 'all';
  return AS_INSTRUCTOR.includes(permission) ? holder.taughtCourseIds : [];
}

export function isPermittedIn(courseId: string, holder: Holder, permission: AdminPermission) {
  return isCoursePermitted(courseId, listPermittedCourses(holder, permission));
}

export function requirePermissionIn(courseId: string, holder: Holder, permission: AdminPermission) {
  requireCoursePermitted(courseId, listPermittedCourses(holder, permission));
}

/** The courses that a list or a report covers: the one that was asked for, or else all of theirs. */
export function filterCourses(
  courseId: string | undefined,
  holder: Holder,
  permission: AdminPermission,
): PermittedCourses {
  if (courseId === undefined) return listPermittedCourses(holder, permission);
  requirePermissionIn(courseId, holder, permission);
  return [courseId];
}

/** Whether they may call a route. One that is `perCourse` then checks the course itself. */
export function mayCall(holder: Holder, permission: AdminPermission, perCourse = false): boolean {
  const permitted = listPermittedCourses(holder, permission);
  return permitted === 'all' || (perCourse && permitted.length > 0);
}

/** Staff give no course and no refund to themselves. An admin has every course already. */
export function refuseOwnBenefit(actor: Pick<Actor, 'id' | 'role'>, beneficiaryId: string | null) {
  if (actor.role === 'admin' || actor.id !== beneficiaryId) return;
  throw new Refusal(403, 'own_account', 'You cannot do this for yourself. Ask a colleague.');
}
