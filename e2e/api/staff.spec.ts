import {
  buy,
  Client,
  createInstructor,
  createStaff,
  eventually,
  newEmail,
  readBody,
  shopper,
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

describe('support', () => {
  it('grants a course to others, and not to themselves', async () => {
    const [support, learner] = await Promise.all([
      createStaff(admin, 'support'),
      Client.learner(url),
    ]);
    await support.put(`/api/admin/users/${learner.user.id}/access`).expect(204);

    const refusal = await support.put(`/api/admin/users/${support.user.id}/access`).expect(403);
    expect(refusal.body.code).toBe('own_account');
    expect(await admin.read(`/api/admin/users/${support.user.id}/access`)).toEqual([]);
  });

  it('resends the claim link of an order, and learns nothing of its money', async () => {
    const [support, visitor] = await Promise.all([createStaff(admin, 'support'), shopper(url)]);
    const { orderId } = await buy(visitor);
    const order = {
      id: orderId,
      email: visitor.email,
      productName: expect.any(String),
      paidAt: expect.any(String),
    };

    expect(await support.read(`/api/admin/unclaimed-orders?email=${visitor.email}`)).toEqual([
      order,
    ]);
    await support.get('/api/admin/unclaimed-orders').expect(400);
    expect(await readBody(support.post(`/api/admin/orders/${orderId}/resend`))).toEqual(order);
  });
});

it('lets finance refund any order but their own', async () => {
  const [finance, learner] = await Promise.all([
    createStaff(admin, 'finance'),
    Client.learner(url),
  ]);
  const [own, other] = [await buy(finance), await buy(learner)];

  await finance.post(`/api/admin/orders/${own.orderId}/refund`, { amount: 88 }).expect(403);
  await finance.post(`/api/admin/orders/${other.orderId}/refund`, {}).expect(200);

  await eventually(async () =>
    expect(await admin.read(`/api/admin/audit?actorId=${finance.user.id}`)).toMatchObject([
      { route: 'POST /api/admin/orders/:id/refund', targets: [other.orderId] },
    ]),
  );
});

it('names the person and the course in the audit trail and the timeline', async () => {
  const { id } = await readBody(admin.post('/api/admin/staff/support', { email: newEmail() }));
  await admin
    .put(`/api/admin/courses/${course.id}/staff/${id}`, { role: 'instructor' })
    .expect(204);
  await admin.put(`/api/admin/users/${id}/access?courseId=${course.id}`).expect(204);
  const named = { id: course.id, title: course.title };

  await eventually(async () =>
    expect(await admin.read(`/api/admin/audit?id=${id}`)).toMatchObject([
      { route: 'PUT /api/admin/users/:id/access', user: { id }, course: named },
      { route: 'PUT /api/admin/courses/:id/staff/:userId', user: { id }, course: named },
      {
        route: 'POST /api/admin/staff/:role',
        user: { id },
        targets: [id, 'support'],
        course: null,
      },
    ]),
  );
  const timeline = await admin.read(`/api/admin/users/${id}/timeline`);
  expect(timeline.filter(({ fact }) => fact === 'staff-role-given')).toMatchObject([
    { details: { role: 'instructor' }, course: named, actor: { id: admin.user.id } },
    { details: { role: 'support' }, course: null },
  ]);
});
