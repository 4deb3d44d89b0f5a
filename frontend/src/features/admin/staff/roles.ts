import type { Account } from '@academy/api-types';
import type { AssignableRole, RoleAssignment } from '@academy/contracts';

export const ROLE_LABELS: Record<AssignableRole, string> = {
  instructor: 'Instructor',
  support: 'Support',
  finance: 'Finance',
};

export const ROLE_DUTIES: Record<AssignableRole, string> = {
  instructor: 'Edits one course, sees its learners, and marks their work.',
  support: 'Finds people, resends mail and grants access.',
  finance: 'Sees orders and refunds them.',
};

export const UNVERIFIED_WARNING =
  'Their address is not verified, so make sure that this account is really theirs.';

type Member = Pick<Account, 'staffRoles' | 'taughtCourseIds'>;

export const listAssignments = ({ staffRoles, taughtCourseIds }: Member): RoleAssignment[] => [
  ...staffRoles.map((role) => ({ role, courseId: null })),
  ...taughtCourseIds.map((courseId) => ({ role: 'instructor' as const, courseId })),
];

/** Each role once, however many courses they teach. */
export const listRoleLabels = (member: Member) => [
  ...new Set(listAssignments(member).map(({ role }) => ROLE_LABELS[role])),
];
