import type { StaffRole, User } from '@academy/contracts';
import { Client, readBody } from './client';

/** Registers someone, and has the admin make them an instructor of these courses. */
export async function createInstructor(admin: Client, ...courseIds: string[]): Promise<Client> {
  const member = await Client.learner(admin.url, { firstName: 'Instructor' });
  for (const courseId of courseIds) {
    const path = `/api/admin/courses/${courseId}/staff/${member.user.id}`;
    await readBody(admin.put(path, { role: 'instructor' }));
  }
  member.user = await member.read<User>('/api/auth/user');
  return member;
}

/** Registers someone, and has the admin give them the support or the finance role. */
export async function createStaff(admin: Client, role: StaffRole): Promise<Client> {
  const member = await Client.learner(admin.url, { firstName: 'Staff' });
  await readBody(admin.put(`/api/admin/users/${member.user.id}/staff-roles/${role}`));
  member.user = await member.read<User>('/api/auth/user');
  return member;
}
