import {
  Client,
  createInstructor,
  eventually,
  Integrator,
  readBody,
  readXpHistory,
  sampleSections,
  untilRewarded,
} from '@academy/testing';
import { attach, handIn, withHomework } from '../support/homework';
import { downloaded } from '../support/transfers';

const QUEUE = '/api/admin/submissions';
let admin;

/** A course of its own, so that its queue holds only this test's work. */
async function setHomework(changes = {}) {
  const { id: courseId } = await readBody(admin.post('/api/admin/courses', { title: 'Bread' }));
  const content = withHomework(sampleSections('a'), changes);
  const module = await admin.createModule({ courseId, title: 'Pricing', content, quiz: null });
  const work = `/api/modules/${module.id}/sections/a/work`;

  async function enrol(firstName = 'Ana') {
    const learner = await Client.learner(admin.url, { firstName });
    await admin.put(`/api/admin/users/${learner.user.id}/access`, { courseId }).expect(204);
    await eventually(() => learner.get(work).expect(200));
    return learner;
  }
  const instructor = await createInstructor(admin, courseId);
  return { courseId, moduleId: module.id, work, instructor, learner: await enrol(), enrol };
}

const review = (marker, id, body) => marker.post(`${QUEUE}/${id}/review`, body);
const listIds = async (marker, query = '') =>
  (await marker.read(`${QUEUE}${query}`)).map(({ id }) => id);

beforeAll(async () => {
  admin = await Client.admin(process.env.ACADEMY_URL);
});

describe('the queue', () => {
  it('is oldest first, where replaced work keeps its place and returned work loses it', async () => {
    const { work, instructor, learner: ana, enrol } = await setHomework();
    const ben = await enrol('Ben');
    const first = await handIn(ana, work, { plan: 'One' });
    const second = await handIn(ben, work, { plan: 'Two' });
    await handIn(ana, work, { plan: 'One, better' });

    const { body, headers } = await instructor.get(`${QUEUE}?limit=1`).expect(200);
    expect(headers['x-total-count']).toBe('2');
    expect(body).toMatchObject([
      { id: first.id, attempt: 2, learner: { name: 'Ana' }, moduleTitle: 'Pricing' },
    ]);

    await review(instructor, first.id, { passed: false, comment: 'More' }).expect(200);
    expect(await listIds(instructor, '?status=returned')).toEqual([first.id]);
    await handIn(ana, work, { plan: 'One, with more' });
    expect(await listIds(instructor)).toEqual([second.id, first.id]);
  });

  it('has only work that was handed in, as it was handed in', async () => {
    const { work, instructor, learner } = await setHomework();
    const { id } = await readBody(learner.put(work, { answers: { plan: 'Public' } }));
    expect(await listIds(instructor)).toEqual([]);
    await admin.get(`${QUEUE}/${id}`).expect(404);
    await review(admin, id, { passed: true }).expect(404);

    await handIn(learner, work, {});
    await learner.put(work, { answers: { plan: 'Private', price: 4 } }).expect(200);
    expect((await instructor.read(`${QUEUE}/${id}`)).answers).toEqual({ plan: 'Public' });
  });

  it('has no work that learners mark themselves', async () => {
    const { work, instructor, learner } = await setHomework({ review: 'self' });
    const { id } = await handIn(learner, work, { plan: 'Private' });
    expect(await listIds(instructor)).toEqual([]);
    await admin.get(`${QUEUE}/${id}`).expect(404);
  });

  it('confines an instructor to their course, and follows a module that moves', async () => {
    const [own, other] = [await setHomework(), await setHomework()];
    await attach(other.learner, other.work, 'Figures');
    const { id } = await handIn(other.learner, other.work, { plan: 'Theirs' });

    expect(await listIds(own.instructor)).toEqual([]);
    for (const path of [`?courseId=${other.courseId}`, `/${id}`, `/${id}/attachment`]) {
      await own.instructor.get(QUEUE + path).expect(403);
    }
    await review(own.instructor, id, { passed: true }).expect(403);
    expect(await listIds(admin, `?courseId=${other.courseId}`)).toEqual([id]);

    await admin.editModule(other.moduleId, { courseId: own.courseId });
    await eventually(async () => expect(await listIds(own.instructor)).toEqual([id]));
    await other.instructor.get(`${QUEUE}/${id}`).expect(403);
  });

  it('loses the work of a learner who is erased', async () => {
    const { work, instructor, learner } = await setHomework();
    const { id } = await handIn(learner, work, { plan: 'Mine' });
    await admin.delete(`/api/admin/users/${learner.user.id}`).expect(204);
    await eventually(() => instructor.get(`${QUEUE}/${id}`).expect(404));
  });
});

describe('a review', () => {
  it('returns work, and passes the second attempt, which completes the module', async () => {
    const { courseId, moduleId, work, instructor, learner } = await setHomework({ required: true });
    const crm = await Integrator.create(admin, ['events:read']);
    const isCompleted = async () =>
      (await learner.read(`/api/progress?courseId=${courseId}`))[0].completed;
    await learner.complete(moduleId, 'a');
    const { id } = await handIn(learner, work, { plan: 'Secret one' });

    const returned = { passed: false, comment: 'Secret note', criteria: { costs: 'Add flour' } };
    await review(instructor, id, returned).expect(200);
    expect(await learner.read(work)).toMatchObject({ status: 'returned', feedback: [returned] });
    await handIn(learner, work, { plan: 'Secret two' });
    expect(await isCompleted()).toBe(false);

    await review(instructor, id, { passed: true, attempt: 2 }).expect(200);
    expect(await isCompleted()).toBe(true);
    expect(await handIn(learner, work, { plan: 'Secret three' })).toMatchObject({
      status: 'passed',
      feedback: [{ attempt: 1 }, { attempt: 2, passed: true }],
    });
    expect(await listIds(instructor)).toEqual([]);

    await untilRewarded(learner, 'module');
    expect((await readXpHistory(learner)).filter(({ kind }) => kind === 'exercise')).toHaveLength(
      1,
    );

    const events = await crm.waitForEvents(learner.user.id, 'module-completed');
    expect(events.filter(({ type }) => type.includes('exercise'))).toMatchObject([
      {
        type: 'academy.progress.exercise-completed.v1',
        data: { courseId, moduleId, sectionId: 'a' },
      },
    ]);
    const timeline = await eventually(async () => {
      const entries = await admin.read(`/api/admin/users/${learner.user.id}/timeline`);
      expect(entries.filter(({ fact }) => /^(work|exercise)-/.test(fact))).toHaveLength(5);
      return entries;
    });
    expect(timeline.filter(({ fact }) => fact === 'work-reviewed')).toMatchObject([
      { details: { passed: true }, actor: { id: instructor.user.id }, sectionTitle: 'Section A' },
      { details: { passed: false } },
    ]);
    expect(JSON.stringify([events, timeline])).not.toMatch(/Secret|flour/);
  });

  it('is refused on an instructor’s own work', async () => {
    const { work, instructor } = await setHomework();
    const { id } = await handIn(instructor, work, { plan: 'Mine' });
    const { body } = await review(instructor, id, { passed: true }).expect(403);
    expect(body.code).toBe('own_account');
    await review(admin, id, { passed: true }).expect(200);
  });

  it('is refused if the learner has replaced what was read', async () => {
    const { work, instructor, learner } = await setHomework();
    const { id } = await handIn(learner, work, { plan: 'One' });
    await handIn(learner, work, { plan: 'Two' });
    const { body } = await review(instructor, id, { passed: true, attempt: 1 }).expect(409);
    expect(body.code).toBe('stale_version');
    expect(await learner.read(work)).toMatchObject({ status: 'submitted', feedback: [] });
  });

  it('counts once when two are sent together', async () => {
    const { work, instructor, learner } = await setHomework();
    const { id } = await handIn(learner, work, { plan: 'One' });
    const answers = await Promise.all([
      review(instructor, id, { passed: true }),
      review(admin, id, { passed: false, comment: 'No' }),
    ]);

    const [won, lost] = answers.toSorted((a, b) => a.status - b.status);
    expect([won.status, lost.status, lost.body.code]).toEqual([200, 409, 'already_reviewed']);
    const { status, feedback } = await learner.read(work);
    expect([status, feedback.length]).toEqual([won.body.status, 1]);
  });

  it('names a comment that is missing or wrong, and changes nothing', async () => {
    const { work, instructor, learner } = await setHomework();
    const { id } = await handIn(learner, work, { plan: 'One' });

    for (const [field, comments] of [
      ['comment', { comment: ' ', criteria: { costs: ' ' } }],
      ['criteria.other', { criteria: { other: 'Text' } }],
      ['criteria.costs', { criteria: { costs: 7 } }],
      ['criteria.costs', { criteria: { costs: 'x'.repeat(5001) } }],
      ['criteria.costs', { criteria: { costs: 'a\0b' } }],
    ]) {
      const { body } = await review(instructor, id, { passed: false, ...comments }).expect(400);
      expect(Object.keys(body.fields)).toEqual([field]);
    }
    expect(await listIds(instructor)).toEqual([id]);
  });

  it('can still be given once the exercise or its module is gone', async () => {
    const { moduleId, work, instructor, learner, enrol } = await setHomework();
    const first = await handIn(learner, work, { plan: 'One' });
    const second = await handIn(await enrol(), work, { plan: 'Two' });

    await admin.editModule(moduleId, { content: sampleSections('b') });
    await review(instructor, first.id, { passed: true }).expect(200);
    await admin.delete(`/api/admin/modules/${moduleId}`).expect(204);
    expect(await instructor.read(QUEUE)).toMatchObject([
      { moduleTitle: null, exercise: { title: 'Price a loaf' } },
    ]);
    await review(instructor, second.id, { passed: true }).expect(200);
  });
});

it('gives staff the file that was handed in, and not a later one', async () => {
  const { work, instructor, learner } = await setHomework();
  const { id } = await handIn(learner, work, { plan: 'One' });
  const file = `${QUEUE}/${id}/attachment`;
  const inSeveralPieces = Buffer.alloc(2_500_000, 'flour');
  await attach(learner, work, inSeveralPieces, 'costs.csv');
  await instructor.get(file).expect(404);

  await handIn(learner, work, {});
  await attach(learner, work, 'Private');
  expect((await downloaded(instructor, file)).equals(inSeveralPieces)).toBe(true);

  await handIn(learner, work, {});
  const { headers, body } = await instructor.get(file).responseType('blob').expect(200);
  expect(String(body)).toBe('Private');
  expect(headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': 'attachment; filename="plan.txt"',
  });

  const download = { route: `GET ${QUEUE}/:id/attachment`, actor: { id: instructor.user.id } };
  await eventually(async () =>
    expect(await admin.read(`/api/admin/audit?id=${id}`)).toMatchObject([download, download]),
  );
});
