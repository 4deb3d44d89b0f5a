import {
  Client,
  createInstructor,
  createStaff,
  eventually,
  newEmail,
  readBody,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
let admin, course;

beforeAll(async () => {
  admin = await Client.admin(url);
  course = await readBody(
    admin.post('/api/admin/courses', { title: `Bread ${randomUUID()}`, status: 'draft' }),
  );
});

const listIds = async (path) => (await admin.read(path)).map(({ id }) => id);

describe('a role', () => {
  it('holds from the next request on, until it is taken away', async () => {
    const support = await createStaff(admin, 'support');
    expect(support.user).toMatchObject({
      role: 'learner',
      staffRoles: ['support'],
      coursePermissions: [],
    });
    expect(support.user.permissions).toContain('users:read');
    await support.get('/api/admin/users').expect(200);
    expect(await listIds('/api/admin/staff')).toEqual(
      expect.arrayContaining([admin.user.id, support.user.id]),
    );

    await admin.delete(`/api/admin/users/${support.user.id}/staff-roles/support`).expect(204);

    await eventually(() => support.get('/api/admin/users').expect(403));
    expect(await support.read('/api/auth/user')).toMatchObject({ staffRoles: [], permissions: [] });
    expect(await listIds('/api/admin/staff')).not.toContain(support.user.id);
  });

  it('of an instructor is for one course, and is given once', async () => {
    const instructor = await createInstructor(admin, course.id, course.id);
    expect(instructor.user).toMatchObject({
      taughtCourseIds: [course.id],
      permissions: [],
      hasAccess: false,
    });
    expect(await listIds(`/api/admin/courses/${course.id}/staff`)).toContain(instructor.user.id);
    expect(await listIds('/api/admin/courses/main/staff')).not.toContain(instructor.user.id);

    await admin.delete(`/api/admin/courses/${course.id}/staff/${instructor.user.id}`).expect(204);

    await eventually(() => instructor.get(`/api/admin/courses/${course.id}`).expect(403));
    const { account } = await instructor.read('/api/profile/data');
    expect(account.staffHistory).toMatchObject([
      { change: 'given', role: 'instructor', courseId: course.id },
      { change: 'removed', role: 'instructor', courseId: course.id },
    ]);
  });

  it('needs a course and a user that exist, and is never the role of an admin', async () => {
    const { id } = (await Client.learner(url)).user;
    const body = { role: 'instructor' };
    await admin.put(`/api/admin/courses/${randomUUID()}/staff/${id}`, body).expect(404);
    await admin.put(`/api/admin/courses/${course.id}/staff/${randomUUID()}`, body).expect(404);
    await admin.put(`/api/admin/courses/${course.id}/staff/${id}`, { role: 'admin' }).expect(400);
    await admin.put(`/api/admin/users/${id}/staff-roles/admin`).expect(400);
  });

  it('goes with an erased account', async () => {
    const instructor = await createInstructor(admin, course.id);
    await admin.delete(`/api/admin/users/${instructor.user.id}`).expect(204);
    expect(await listIds(`/api/admin/courses/${course.id}/staff`)).not.toContain(
      instructor.user.id,
    );
  });
});

describe('adding someone by address', () => {
  it('makes the account, and refuses to give the same role twice', async () => {
    const body = { email: newEmail(), courseId: course.id };
    const account = await readBody(admin.post('/api/admin/staff/instructor', body));
    expect(account).toMatchObject({ hasPassword: false, taughtCourseIds: [course.id] });
    await admin.post('/api/admin/staff/instructor', body).expect(409);
  });

  it('refuses an account whose address is not confirmed, unless the admin vouches for it', async () => {
    const squatter = await Client.learner(url);
    const { email } = squatter.user;

    const refusal = await admin.post('/api/admin/staff/finance', { email }).expect(409);
    expect(refusal.body.code).toBe('email_not_verified');
    await squatter.get('/api/admin/orders').expect(403);

    await admin.post('/api/admin/staff/finance', { email, allowUnverified: true }).expect(201);
    await eventually(() => squatter.get('/api/admin/orders').expect(200));
  });
});
