import {
  Client,
  createInstructor,
  eventually,
  readBody,
  readXpHistory,
  sampleSections,
  untilRewarded,
} from '@academy/testing';
import { decodeJwt } from 'jose';
import { randomUUID } from 'node:crypto';

const url = process.env.ACADEMY_URL;
const small = { content: sampleSections('a'), quiz: null, preview: false };
let admin, learner;

/** By invitation, so that no other file's learners see it. */
async function createCourse(modules, changes = {}) {
  const body = { title: `Bread ${randomUUID()}`, access: 'invitation', ...changes };
  const course = await readBody(admin.post('/api/admin/courses', body));
  const moduleIds = [];
  for (const [index, module] of modules.entries()) {
    const place = { courseId: course.id, moduleNumber: index + 1 };
    moduleIds.push((await admin.createModule({ ...module, ...place })).id);
  }
  return { ...course, moduleIds, query: `?courseId=${course.id}` };
}

const accessPath = () => `/api/admin/users/${learner.user.id}/access`;

async function grant({ id }) {
  await admin.put(accessPath(), { courseId: id }).expect(204);
  await eventually(async () =>
    expect((await learner.read('/api/auth/user')).courseIds).toContain(id),
  );
}

async function revoke({ query }) {
  await admin.delete(accessPath() + query).expect(204);
  await eventually(() => learner.get(`/api/modules${query}`).expect(404));
}

async function finish({ moduleIds, query }) {
  for (const id of moduleIds) await learner.complete(id, 'a');
  return learner.read(`/api/certificate${query}`);
}

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
});

describe('a course that is taken in order', () => {
  const readLocks = async ({ query }) =>
    (await learner.read(`/api/modules${query}`)).map(({ lockReason }) => lockReason);
  const WAITS = 'earlier_module_required';

  it('refuses every call for a later module, until the earlier ones are completed', async () => {
    const course = await createCourse([small, small, small], { sequential: true });
    const [first, second] = course.moduleIds;
    await grant(course);
    expect(await readLocks(course)).toEqual([null, WAITS, WAITS]);

    const path = `/api/modules/${second}`;
    for (const request of [
      () => learner.get(path),
      () => learner.get(`${path}/files/any`),
      () => learner.get(`${path}/bookmark`),
      () => learner.put(`${path}/bookmark`, { sectionId: 'a' }),
      () => learner.post(`${path}/quiz-attempts`),
      () => learner.get(`${path}/quiz-attempts/latest`),
      () => learner.post('/api/progress', { moduleId: second, sectionIds: ['a'] }),
      () => learner.post('/api/study-time', { moduleId: second, seconds: 5 }),
    ]) {
      expect((await request()).body).toMatchObject({ statusCode: 403, code: WAITS });
    }
    await admin.get(path).expect(200);

    await learner.complete(first, 'a');
    await learner.get(path).expect(200);
    expect(await readLocks(course)).toEqual([null, null, WAITS]);
  });

  it('leaves open its previews, and what was begun before the order was set', async () => {
    const long = { ...small, content: sampleSections('a', 'b') };
    const course = await createCourse([small, long, { ...small, preview: true }, small]);
    await grant(course);
    await learner.complete(course.moduleIds[1], 'a');

    await admin.put(`/api/admin/courses/${course.id}`, { sequential: true }).expect(200);
    await eventually(async () =>
      expect(await readLocks(course)).toEqual([null, null, null, WAITS]),
    );
    expect(await learner.complete(course.moduleIds[1], 'b')).toMatchObject({ completed: true });
  });
});

describe('a learner with two courses', () => {
  it('earns a certificate, a badge and a reward in each, under the title of the day', async () => {
    const [bread, cake] = [await createCourse([small]), await createCourse([small, small])];
    for (const course of [bread, cake]) await grant(course);

    const first = await finish(bread);
    expect(first).toMatchObject({ courseId: bread.id, courseName: bread.title, moduleCount: 1 });
    expect(await learner.read(`/api/certificate${cake.query}`)).toBeNull();
    expect(await learner.read('/api/certificate')).toBeNull();

    const title = `Cake ${randomUUID()}`;
    await admin.put(`/api/admin/courses/${cake.id}`, { title }).expect(200);
    await admin.put(`/api/admin/courses/${bread.id}`, { title: `${title} too` }).expect(200);
    await eventually(async () => {
      expect((await learner.read(`/api/site${cake.query}`)).course.title).toBe(title);
    });
    const second = await finish(cake);
    expect(second).toMatchObject({ courseId: cake.id, courseName: title, moduleCount: 2 });
    expect(await learner.read('/api/certificates')).toEqual([first, second]);
    expect(await admin.read(`/api/admin/users/${learner.user.id}/certificates`)).toEqual([
      first,
      second,
    ]);

    const { text } = await learner.get(`/api/certificate/credential${cake.query}`).expect(200);
    expect(decodeJwt(text).credentialSubject.achievement).toMatchObject({
      id: expect.stringContaining(cake.id),
      name: title,
    });
    expect(await untilRewarded(learner, 'course', 2)).toContainEqual(
      expect.objectContaining({
        key: `course:${cake.id}`,
        xp: 500,
        description: `Finished ${title}`,
      }),
    );

    await admin.put(`/api/admin/certificates/${second.id}/revocation`).expect(204);
    await revoke(bread);
    expect(await learner.read(`/api/certificate${bread.query}`)).toEqual(first);
    expect(await learner.read(`/api/certificate${cake.query}`)).toMatchObject({ revoked: true });
  });

  it('loses the cards and attempts of the course that is taken away, and keeps the others', async () => {
    const quizzed = { content: sampleSections('a'), preview: false };
    const courses = [await createCourse([quizzed]), await createCourse([quizzed])];
    const attempts = [];
    for (const course of courses) {
      await grant(course);
      await learner.complete(course.moduleIds[0], 'a');
      attempts.push(await learner.takeQuiz(course.moduleIds[0], 2));
    }
    const readCourses = async () => {
      const { questions } = await learner.read('/api/review');
      return new Set(questions.map(({ courseId }) => courseId));
    };
    await eventually(async () => expect((await readCourses()).size).toBe(2));

    await revoke(courses[0]);
    expect(await readCourses()).toEqual(new Set([courses[1].id]));
    await learner.get(`/api/quiz-attempts/${attempts[0].id}`).expect(404);
    await learner.get(`/api/quiz-attempts/${attempts[1].id}`).expect(200);
  });

  it('finds their work under the course that its module has moved to, and earns nothing twice', async () => {
    const [bread, cake] = [await createCourse([small, small]), await createCourse([small])];
    for (const course of [bread, cake]) await grant(course);
    const [moduleId] = bread.moduleIds;
    await learner.complete(moduleId, 'a');
    const readWork = async ({ query }) => [
      (await learner.read(`/api/progress${query}`)).map((record) => record.moduleId),
      (await learner.read(`/api/analytics/learning${query}`)).map((record) => record.moduleId),
    ];
    expect(await readWork(bread)).toEqual([[moduleId], [moduleId]]);
    expect(await learner.read('/api/progress')).toEqual([]);

    await admin.editModule(moduleId, { courseId: cake.id });
    await eventually(async () => expect(await readWork(cake)).toEqual([[moduleId], [moduleId]]));
    expect(await readWork(bread)).toEqual([[], []]);

    expect(await finish({ ...cake, moduleIds: [moduleId, ...cake.moduleIds] })).toMatchObject({
      moduleCount: 2,
    });
    await untilRewarded(learner, 'course');
    expect((await readXpHistory(learner)).filter(({ kind }) => kind === 'module')).toHaveLength(2);
  });
});

it('tells nothing of a course, and takes no work for it, from someone who is not invited', async () => {
  const [own, closed] = [await createCourse([small]), await createCourse([small])];
  const [moduleId] = closed.moduleIds;
  await grant(own);

  for (const path of ['progress', 'stats', 'analytics', 'certificate', 'certificate/wait']) {
    await learner.get(`/api/${path}${closed.query}`).expect(404);
  }
  await learner
    .post('/api/progress', { moduleId, courseId: own.id, sectionIds: ['a'] })
    .expect(404);
  await learner
    .post('/api/business-impact', { metricType: 'revenue', attributedModules: [moduleId] })
    .expect(400);
});

it('gives no certificate for a draft, or for a course with no modules', async () => {
  const [draft, empty] = [await createCourse([small], { status: 'draft' }), await createCourse([])];
  learner = await createInstructor(admin, draft.id, empty.id);

  expect(await finish(draft)).toBeNull();
  expect(await finish(empty)).toBeNull();
});

it("shows an instructor the hidden modules of their own courses, and no other's", async () => {
  const [own, other] = [await createCourse([small]), await createCourse([small])];
  for (const { moduleIds } of [other, own])
    await admin.editModule(moduleIds[0], { status: 'draft' });
  const instructor = await createInstructor(admin, own.id);

  await eventually(() =>
    instructor.get('/api/admin/hidden-modules/courses').expect(200, { courseIds: [own.id] }),
  );
  await instructor
    .get(`/api/admin/hidden-modules${own.query}`)
    .expect(200, { moduleIds: own.moduleIds });
  await instructor.get(`/api/admin/hidden-modules${other.query}`).expect(403);
});
