import {
  ask,
  buy,
  Client,
  createInstructor,
  eventually,
  newPricedCourse,
  readBody,
  sampleSection,
  sampleSections,
} from '@academy/testing';

const url = process.env.ACADEMY_URL;
const SECRET = 'Temper the couverture until it snaps';
const QUESTION = 'How do I temper couverture?';
let admin, bread, chocolate, moduleId, baker, chocolatier;

const search = (learner, { id }) => learner.read(`/api/search?q=couverture&courseId=${id}`);
const askIn = (learner, body) =>
  readBody(learner.post('/api/ai-mentor/chat', { message: QUESTION, ...body }));

beforeAll(async () => {
  admin = await Client.admin(url);
  bread = await newPricedCourse(admin);
  chocolate = await newPricedCourse(admin);
  const section = { ...sampleSection('a'), title: 'Tempering couverture', content: `${SECRET}.` };
  ({ id: moduleId } = await admin.createModule({
    courseId: chocolate.id,
    preview: false,
    content: { sections: [section] },
  }));

  baker = await Client.learner(url);
  chocolatier = await Client.learner(url);
  await buy(baker);
  await buy(baker, { productId: bread.productId });
  await buy(chocolatier, { productId: chocolate.productId });
  await eventually(async () =>
    expect((await askIn(chocolatier, { courseId: chocolate.id })).message).toContain(SECRET),
  );
});

it('quotes a lesson in search to its buyers alone, and only in its own course', async () => {
  expect((await search(chocolatier, chocolate)).lessons).toMatchObject([{ excerpt: `${SECRET}.` }]);
  expect((await search(baker, chocolate)).lessons).toMatchObject([{ locked: true, excerpt: null }]);
  expect((await search(baker, bread)).lessons).toEqual([]);
  expect((await baker.read('/api/search?q=couverture')).lessons).toEqual([]);
});

it("has the mentor quote nothing to another course's buyer, whichever course they name", async () => {
  const answers = [
    await ask(baker, QUESTION),
    await askIn(baker, { courseId: bread.id }),
    await askIn(baker, { courseId: chocolate.id }),
    await askIn(baker, { courseId: bread.id, context: { currentModule: moduleId } }),
  ];
  expect(JSON.stringify(answers)).not.toContain('snaps');
  expect(
    answers.map(({ citations }) => citations.some((each) => each.moduleId === moduleId)),
  ).toEqual([false, false, true, true]);
});

it('keeps a conversation for each course', async () => {
  const learner = await Client.learner(url);
  const messages = ({ id }) => `/api/ai-mentor/messages?courseId=${id}`;
  await askIn(learner, { courseId: bread.id });
  await askIn(learner, { courseId: chocolate.id });
  expect(await learner.read('/api/ai-mentor/messages')).toEqual([]);

  await learner.delete(messages(bread)).expect(204);
  expect(await learner.read(messages(bread))).toEqual([]);
  expect(await learner.read(messages(chocolate))).toHaveLength(2);
});

it('neither searches nor answers in a course that the learner cannot see', async () => {
  const { id } = await newPricedCourse(admin, { access: 'invitation' });
  await baker.get(`/api/search?q=lesson&courseId=${id}`).expect(404);
  await baker.post('/api/ai-mentor/chat', { message: QUESTION, courseId: id }).expect(404);
});

it('answers in the course that is named, if the page has a module that the learner cannot see', async () => {
  const closed = await newPricedCourse(admin, { access: 'invitation' });
  const context = { currentPage: `/module/${closed.moduleId}` };
  expect((await askIn(chocolatier, { courseId: chocolate.id, context })).message).toContain(SECRET);
});

it('has the mentor decline in every course while a quiz is open in one', async () => {
  const learner = await Client.learner(url);
  const { id } = await admin.createModule({ courseId: bread.id, content: sampleSections('a') });
  await learner.complete(id, 'a');
  await learner.startQuiz(id);
  expect((await askIn(learner, { courseId: chocolate.id })).message).toMatch(/have a quiz open/);
});

it("shows an instructor the mentor's gaps and usage in their own course alone", async () => {
  const own = await newPricedCourse(admin);
  const instructor = await createInstructor(admin, own.id);
  const message = 'Where do I moor a zeppelin?';
  for (const { id } of [own, bread]) await askIn(baker, { message, courseId: id });
  const listGaps = (client, query = '') => client.read(`/api/admin/mentor/gaps${query}`);
  const others = () => listGaps(admin, `?courseId=${bread.id}`);
  const other = (await others()).find(({ question }) => question === message);

  const gaps = await listGaps(instructor);
  expect(gaps).toMatchObject([{ courseId: own.id, question: message, unanswered: 1 }]);
  expect((await instructor.read('/api/admin/mentor/usage')).totals.questions).toBe(1);

  await instructor.delete(`/api/admin/mentor/gaps/${other.id}`).expect(403);
  await instructor.delete(`/api/admin/mentor/gaps/${gaps[0].id}`).expect(204);
  expect(await listGaps(instructor)).toEqual([]);
  expect(await others()).toContainEqual(other);
});
