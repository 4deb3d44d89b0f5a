import type { User } from '@academy/api-types';
import { useUser } from './user';

export type AdminPermission = User['permissions'][number];

/** `courseId` is a course's id, or `ALL_COURSES`. Without it, any one course is enough. */
export function can(user: User, permission: AdminPermission, courseId?: string): boolean {
  if (user.permissions.includes(permission)) return true;
  if (!user.coursePermissions.includes(permission)) return false;
  return courseId === undefined || user.taughtCourseIds.includes(courseId);
}

/** Whether to offer something in the back office. The server checks each request all the same. */
export const useCan = (permission: AdminPermission, courseId?: string) =>
  can(useUser(), permission, courseId);
