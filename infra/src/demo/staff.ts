import { STAFF_ROLES, type User } from '@academy/contracts';
import { ApiClient } from './api.client';

export const staffEmail = (role: string) => `demo-${role}@example.com`;

/** One person for each staff role. The instructor teaches this course. */
export async function hireStaff(
  admin: ApiClient,
  { address, password, courseId }: { address: string; password: string; courseId: string },
): Promise<void> {
  async function signUp(role: string): Promise<string> {
    const member = new ApiClient(address);
    const registration = {
      email: staffEmail(role),
      firstName: 'Demo',
      lastName: 'Staff',
      password,
    };
    const { id } = await member.post<User>('auth/register', registration);
    await member.post('onboarding/skip');
    return id;
  }

  const instructorId = await signUp('instructor');
  await admin.put(`admin/courses/${courseId}/staff/${instructorId}`, { role: 'instructor' });
  for (const role of STAFF_ROLES) {
    await admin.put(`admin/users/${await signUp(role)}/staff-roles/${role}`);
  }
}
