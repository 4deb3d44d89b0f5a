import {
  Client,
  createInstructor,
  createStaff,
  eventually,
  newEmail,
  PASSWORD,
  readBody,
  sampleSections,
  tokenIn,
} from '@academy/testing';
import { academyWithClock } from '../support/academy-with-clock';
import { imported } from '../support/transfers';

const academy = academyWithClock();
let admin, bread, cakes, instructor, ana, ben, taster;

async function createCourse(title, access) {
  const course = await readBody(admin.post('/api/admin/courses', { title, access }));
  const content = sampleSections('a', 'b');
  const module = await admin.createModule({ courseId: course.id, title, content, quiz: null });
  return { ...course, moduleId: module.id };
}

const listIds = async (client, path) => (await client.read(path)).map(({ id }) => id);
const idsOf = (...people) => people.map(({ user }) => user.id);

beforeAll(async () => {
  admin = await Client.admin(academy.url);
  bread = await createCourse('Bread', 'paid');
  cakes = await createCourse('Cakes', 'free');
  instructor = await createInstructor(admin, bread.id);
  [ana, ben, taster] = await Promise.all(
    ['Ana', 'Ben', 'Taster'].map((firstName) => Client.learner(academy.url, { firstName })),
  );
  for (const { user } of [ana, ben]) {
    await admin.put(`/api/admin/users/${user.id}/access`, { courseId: bread.id }).expect(204);
  }
  await ana.complete(bread.moduleId, 'a', 'b');
  await ben.complete(cakes.moduleId, 'a', 'b');
  await taster.complete(bread.moduleId, 'a');
  await eventually(async () => expect(await academy.backlog()).toBe(0));
});

describe('the learners of a course', () => {
  const path = () => `/api/admin/courses/${bread.id}/learners`;

  it('are those who are enrolled, with their work in that course alone', async () => {
    const person = ({ user: { id, firstName, lastName, email } }) => ({
      id,
      firstName,
      lastName,
      email,
      totalModules: 1,
    });
    const certificate = { id: expect.any(String), day: expect.any(String), revoked: false };

    expect(await instructor.read(path())).toEqual([
      {
        ...person(ana),
        percent: 100,
        completedModules: 1,
        lastStudiedAt: expect.any(String),
        certificate,
      },
      { ...person(ben), percent: 0, completedModules: 0, lastStudiedAt: null, certificate: null },
    ]);
    const { modules } = await instructor.read(`${path()}/${ben.user.id}`);
    expect(modules).toMatchObject([{ moduleId: bread.moduleId, percent: 0 }]);
  });

  it('are all that a search, an id or an export can find', async () => {
    expect(await listIds(instructor, `${path()}?search=ben`)).toEqual(idsOf(ben));
    expect(await instructor.read(`${path()}?search=${taster.user.email}`)).toEqual([]);
    await instructor.get(`${path()}/${taster.user.id}`).expect(404);

    const { text } = await instructor.get(`${path()}.csv`).expect(200);
    expect(text.trim().split('\r\n').slice(1)).toEqual([
      expect.stringContaining(`${ana.user.email},100,1,`),
      expect.stringContaining(`${ben.user.email},0,0,,`),
    ]);
  });

  it('are those who have begun it, if it is free', async () => {
    expect(await listIds(admin, `/api/admin/courses/${cakes.id}/learners`)).toEqual(idsOf(ben));
  });
});

it('filters the users by course, by access to it, and by staff role', async () => {
  const find = async (query) => (await listIds(admin, `/api/admin/users?${query}`)).sort();
  const only = (...people) => idsOf(...people).sort();

  expect(await find(`courseId=${bread.id}`)).toEqual(only(ana, ben));
  expect(await find(`courseId=${bread.id}&access=full`)).toEqual(only(admin, instructor, ana, ben));
  expect(await find(`courseId=${cakes.id}&access=preview`)).toEqual([]);
  expect(await find('access=full')).toEqual(only(admin));
  expect(await find('staffRole=instructor')).toEqual(only(instructor));
  await admin.get('/api/admin/users?courseId=nothing').expect(404);

  const { text } = await admin.get(`/api/admin/users.csv?courseId=${bread.id}`).expect(200);
  expect(text.match(/learner,full/g)).toHaveLength(2);
});

it("shows a user's progress in each course that they have begun", async () => {
  expect(await admin.read(`/api/admin/users/${ben.user.id}/course-progress`)).toMatchObject([
    { courseId: cakes.id, title: 'Cakes', modules: [{ percent: 100 }] },
  ]);
});

it('tells whether a user has the main course by what that course is now', async () => {
  await admin.put('/api/admin/courses/main', { access: 'free' }).expect(200);
  const whileFree = [
    await taster.read('/api/auth/user'),
    await admin.read('/api/admin/users?access=preview'),
  ];
  await admin.put('/api/admin/courses/main', { access: 'paid' }).expect(200);

  expect(whileFree).toMatchObject([{ hasAccess: true }, []]);
  expect(await taster.read('/api/auth/user')).toMatchObject({ hasAccess: false });
});

it('imports learners into a course, which their invitation names', async () => {
  const email = newEmail();
  const file = `Email,Role\n${email},admin`;
  await imported(admin, 'learners', file, { apply: true, access: true, courseId: bread.id });

  expect((await academy.awaitMail(email, /Your account/)).text).toContain('the course “Bread”');
  const [user] = await eventually(async () => {
    const found = await admin.read(`/api/admin/users?search=${email}`);
    expect(found).toMatchObject([{ role: 'learner', staffRoles: [], courseIds: [bread.id] }]);
    return found;
  });

  const support = await createStaff(admin, 'support');
  await support.post(`/api/admin/users/${user.id}/invitation`).expect(204);
  expect((await academy.awaitMail(email, /Your account/, 2)).link).toContain('reset-password');
  await support.post(`/api/admin/users/${ana.user.id}/invitation`).expect(409);
});

it('invites a new instructor, whose link opens their course', async () => {
  const email = newEmail();
  await admin.post('/api/admin/staff/instructor', { email, courseId: cakes.id }).expect(201);
  const { text, link } = await academy.awaitMail(email, /Join the staff/);
  expect(text).toContain('as an instructor of “Cakes”');

  const invitee = new Client(academy.url);
  await invitee.authenticate('/api/auth/reset-password', {
    token: tokenIn(link),
    password: PASSWORD,
  });
  expect(await listIds(invitee, '/api/admin/courses')).toEqual([cakes.id]);
});

it('takes a deleted course from its instructors', async () => {
  const draft = await readBody(
    admin.post('/api/admin/courses', { title: 'Draft', status: 'draft' }),
  );
  const author = await createInstructor(admin, draft.id);

  await admin.delete(`/api/admin/courses/${draft.id}`).expect(204);

  await eventually(() => author.get('/api/admin/courses').expect(403));
  expect(await author.read('/api/auth/user')).toMatchObject({
    taughtCourseIds: [],
    coursePermissions: [],
  });
});
