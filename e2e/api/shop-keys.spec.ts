import { Client, eventually, getFact, Integrator, newEmail, readBody } from '@academy/testing';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const SCOPES = ['events:read', 'learners:read', 'access:write'];
const END = '2098-01-01T00:00:00.000Z';
let admin, bread, cakes, shop, crm;

/** By invitation, so that no other file's learners see it. */
const createCourse = (changes) =>
  readBody(
    admin.post('/api/admin/courses', { title: randomUUID(), access: 'invitation', ...changes }),
  );
const createShop = (limits) =>
  Integrator.create(admin, SCOPES, { courseIds: [bread.id], ...limits });
const enrol = (key, body) =>
  key.post('/api/v1/enrolments', {
    email: newEmail(),
    firstName: 'Ana',
    courseId: bread.id,
    ...body,
  });
const unenrol = (key, id) =>
  readBody(key.delete(`/api/v1/learners/${id}/access?courseId=${bread.id}`));
const listHeld = async (id) => (await crm.read(`/api/v1/learners/${id}`)).courses;

beforeAll(async () => {
  admin = await Client.admin(url);
  [bread, cakes] = await Promise.all([createCourse(), createCourse()]);
  [shop, crm] = await Promise.all([createShop(), Integrator.create(admin, SCOPES)]);
});

it('enrols in one course until a date, unenrols, and is audited with the course', async () => {
  const { id, hasAccess } = await readBody(enrol(shop, { endsAt: END }));
  expect(hasAccess).toBe(true);
  expect(await crm.read(`/api/v1/learners/${id}`)).toMatchObject({
    hasAccess: false,
    courses: [{ id: bread.id, title: bread.title, endsAt: END }],
  });
  expect(await shop.read(`/api/v1/learners/${id}`)).toMatchObject({ hasAccess: true });

  for (let count = 0; count < 2; count++)
    expect(await unenrol(shop, id)).toEqual({ id, hasAccess: false });
  await eventually(async () => {
    const entries = await admin.read(`/api/admin/audit?id=${id}`);
    expect([entries[0], entries.at(-1)]).toMatchObject([
      { route: 'DELETE /api/v1/learners/:id/access', course: { id: bread.id } },
      { route: 'POST /api/v1/enrolments', course: { id: bread.id } },
    ]);
  });
});

it("neither shortens nor ends an admin's grant, or another shop's", async () => {
  const { user } = await Client.learner(url);
  await admin.put(`/api/admin/users/${user.id}/access`, { courseId: bread.id }).expect(204);
  await enrol(shop, { email: user.email, endsAt: END }).expect(200);
  expect(await listHeld(user.id)).toMatchObject([{ endsAt: null }]);
  expect(await unenrol(shop, user.id)).toMatchObject({ hasAccess: true });

  const { id } = await readBody(enrol(shop));
  expect(await unenrol(await createShop(), id)).toMatchObject({ hasAccess: true });
  expect(await unenrol(await createShop({ replacesId: shop.apiKey.id }), id)).toMatchObject({
    hasAccess: false,
  });
});

it('takes the course from the query or the body, and refuses two', async () => {
  const { id } = await readBody(enrol(crm, { courseId: 'main' }));
  const path = `/api/v1/learners/${id}/access`;
  await crm.put(`${path}?courseId=${bread.id}`).expect(200);
  await crm.put(path, { courseId: cakes.id }).expect(200);
  await crm.put(`${path}?courseId=${bread.id}`, { courseId: cakes.id }).expect(400);
  await crm.delete(path).send({ courseId: bread.id }).expect(200);

  expect((await listHeld(id)).map((course) => course.id).sort()).toEqual([cakes.id, 'main']);
});

it('keeps a limited key from other courses, whether or not they exist', async () => {
  const { id } = await readBody(enrol(shop));
  await crm.put(`/api/v1/learners/${id}/access`, { courseId: cakes.id }).expect(200);

  for (const courseId of ['main', cakes.id, randomUUID()]) {
    const query = `?courseId=${courseId}`;
    const answers = await Promise.all([
      enrol(shop, { courseId }),
      shop.put(`/api/v1/learners/${id}/access${query}`),
      shop.delete(`/api/v1/learners/${id}/access${query}`),
      ...[`learners/${id}`, `learners/${id}/progress`, 'events'].map((path) =>
        shop.get(`/api/v1/${path}${query}`),
      ),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(Array(6).fill('course_not_permitted'));
  }
  await enrol(shop, { courseId: undefined }).expect(403);
  expect((await shop.read(`/api/v1/learners/${id}`)).courses).toMatchObject([{ id: bread.id }]);

  await crm.waitForEvents(id, 'access-given');
  const own = (await shop.feed()).filter((event) => getFact(event) !== 'learner-erased');
  expect(new Set(own.map(({ data }) => data.courseId))).toEqual(new Set([bread.id]));
});

it("hides from a limited key everyone who is not its courses' learner", async () => {
  const email = newEmail();
  const { id } = await readBody(enrol(crm, { email, courseId: cakes.id }));
  const query = `?courseId=${bread.id}`;

  expect(await shop.read(`/api/v1/learners?email=${email}`)).toEqual([]);
  const unknown = await shop.get(`/api/v1/learners/${randomUUID()}`).expect(404);
  await shop.get(`/api/v1/learners/${id}`).expect(404, unknown.body);
  await shop.get(`/api/v1/learners/${id}/progress${query}`).expect(404);
  await shop.put(`/api/v1/learners/${id}/access${query}`).expect(404);
});

it('makes no account for an enrolment that it refuses', async () => {
  const email = newEmail();
  const draft = await createCourse({ status: 'draft' });
  await enrol(crm, { email, endsAt: '2020-01-01T00:00:00Z' }).expect(400);
  await enrol(crm, { email, courseId: randomUUID() }).expect(404);
  await enrol(crm, { email, courseId: draft.id }).expect(409);
  expect(await crm.read(`/api/v1/learners?email=${email}`)).toEqual([]);
});

it('renews a learner of an archived course, and takes nobody new', async () => {
  const { id: courseId } = await createCourse();
  const email = newEmail();
  await enrol(crm, { email, courseId, endsAt: END }).expect(200);
  await admin.put(`/api/admin/courses/${courseId}`, { status: 'archived' }).expect(200);

  await enrol(crm, { email, courseId }).expect(200);
  expect((await enrol(crm, { courseId })).body.code).toBe('course_closed');
});

it.each([
  ['courseIds', { courseIds: [] }],
  ['courseIds', { courseIds: [randomUUID()] }],
  ['replacesId', { replacesId: randomUUID() }],
  ['replacesId', { courseIds: ['main'], replacesId: randomUUID() }],
  ['givesMainCourseOnly', { courseIds: ['main'], givesMainCourseOnly: true }],
])("refuses a key's %s (%#)", async (field, limits) => {
  const { body } = await admin.post('/api/admin/api-keys', { name: 'Shop', ...limits }).expect(400);
  expect(Object.keys(body.fields)).toEqual([field]);
});
