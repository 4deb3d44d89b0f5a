import type { AssignableRole, RoleAssignment } from '@academy/contracts';
import { api } from '../../../shared/api/api-client';
import type { Body } from '../../../shared/api/operations';
import { adminQuery } from '../api/admin-query';

export type StaffInvitation = Body<'post', '/api/admin/staff/{role}'>;

export const staffQuery = adminQuery(['staff'], () => api.get('/api/admin/staff'));

export const instructorsQuery = (id: string) =>
  adminQuery(['courses', id, 'staff'], () =>
    api.get('/api/admin/courses/{id}/staff', { path: { id } }),
  );

export const inviteStaff = (role: AssignableRole, body: StaffInvitation) =>
  api.post('/api/admin/staff/{role}', { path: { role }, body });

export function giveRole(userId: string, { role, courseId }: RoleAssignment) {
  if (role !== 'instructor') {
    return api.put('/api/admin/users/{id}/staff-roles/{role}', { path: { id: userId, role } });
  }
  const path = { id: courseId, userId };
  return api.put('/api/admin/courses/{id}/staff/{userId}', { path, body: { role } });
}

export function removeRole(userId: string, { role, courseId }: RoleAssignment) {
  if (role !== 'instructor') {
    return api.delete('/api/admin/users/{id}/staff-roles/{role}', { path: { id: userId, role } });
  }
  return api.delete('/api/admin/courses/{id}/staff/{userId}', { path: { id: courseId, userId } });
}
