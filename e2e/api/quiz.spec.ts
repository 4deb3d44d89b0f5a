import { Client, eventually, openLiveStream, SAMPLE_OPTIONS, sampleQuiz } from '@academy/testing';

const url = process.env.ACADEMY_URL;
let admin, learner, moduleId;
const submit = (id, by = learner) => by.post(`/api/quiz-attempts/${id}/submit`);

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url);
  moduleId = (await admin.createModule()).id;
  await learner.complete(moduleId, 'a', 'b', 'c', 'd');
});

it('is locked until every section is done', async () => {
  const hasty = await Client.learner(url);
  await hasty.complete(moduleId, 'a', 'b', 'c');
  expect((await hasty.post(`/api/modules/${moduleId}/quiz-attempts`).expect(409)).body.code).toBe(
    'quiz_locked',
  );
  expect(await hasty.read(`/api/modules/${moduleId}/quiz-attempts/latest`)).toBeNull();
});

it('has one open attempt, with its answers, however many tabs start it', async () => {
  const attempts = await Promise.all([1, 2, 3].map(() => learner.startQuiz(moduleId)));
  expect(new Set(attempts.map(({ id }) => id)).size).toBe(1);

  await learner.answer(attempts[0].id, 'q1', 3);
  expect(await learner.startQuiz(moduleId)).toMatchObject({
    id: attempts[0].id,
    answers: { q1: 3 },
  });
});

it('sends no key and no explanation before a pass', async () => {
  const attempt = await learner.startQuiz(moduleId);
  const sent = JSON.stringify([
    attempt,
    await learner.answer(attempt.id, 'q0', 0),
    await learner.read(`/api/quiz-attempts/${attempt.id}`),
    await learner.read(`/api/modules/${moduleId}/quiz-attempts/latest`),
    await learner.read('/api/modules'),
    await learner.read(`/api/modules/${moduleId}`),
    await learner.read('/api/progress'),
    await learner.read('/api/site'),
  ]);
  expect(sent).toContain('Question 0?');
  expect(sent).not.toMatch(/"correct|explanation/i);

  const failed = await learner.takeQuiz(moduleId, 2);
  expect(JSON.stringify(failed)).not.toMatch(/correctAnswer|explanation/i);
});

it('shows what a failed attempt missed and where it is taught, and explains after a pass', async () => {
  const failed = await learner.takeQuiz(moduleId, 2);
  expect(failed).toMatchObject({ score: 50, passed: false });
  expect(failed.review.map(({ correct, sectionId }) => [correct, sectionId])).toEqual([
    [true, 'a'],
    [true, 'a'],
    [false, 'a'],
    [false, 'a'],
  ]);
  expect(await learner.progress(moduleId)).toMatchObject({
    quizScore: 50,
    quizCompleted: false,
    completed: false,
  });

  const passed = await learner.takeQuiz(moduleId, 3);
  expect(passed).toMatchObject({ score: 75, passed: true });
  expect(passed.review[3]).toMatchObject({
    correct: false,
    correctAnswer: 3,
    explanation: 'Secret explanation 3.',
  });
  expect(await learner.progress(moduleId)).toMatchObject({
    quizScore: 75,
    quizCompleted: true,
    completed: true,
  });
  await submit(passed.id).expect(200, passed);
});

it('refuses an answer from the old tab after a retake, and leaves the new attempt untouched', async () => {
  const old = await learner.takeQuiz(moduleId, 0);
  const retake = await learner.startQuiz(moduleId);

  const response = await learner
    .put(`/api/quiz-attempts/${old.id}/answers/q0`, { option: 0 })
    .expect(409);
  expect(response.body.code).toBe('attempt_closed');
  await submit(old.id).expect(200, old);
  const after = await learner.read(`/api/quiz-attempts/${retake.id}`);
  expect([after.status, after.answers]).toEqual(['open', {}]);
});

it('shows the pass after a later attempt has failed', async () => {
  const passed = await learner.takeQuiz(moduleId);
  await learner.takeQuiz(moduleId, 0);
  expect(await learner.read(`/api/modules/${moduleId}/quiz-attempts/latest`)).toEqual(passed);
});

it("tells the learner's other pages when an attempt starts", async () => {
  const page = await openLiveStream(await Client.signIn(url, learner.user.email));
  await learner.startQuiz(moduleId);
  await eventually(() => expect(page.notices).toContainEqual({ type: 'progress', moduleId }));
  page.close();
});

it.each([
  ['deleted', () => admin.delete(`/api/admin/modules/${moduleId}`)],
  ['made a draft', () => admin.editModule(moduleId, { status: 'draft' })],
])('gives no key for a module that is %s during the attempt', async (_, withdraw) => {
  const { id } = await learner.startQuiz(moduleId);
  for (const index of [0, 1, 2]) await learner.answer(id, `q${index}`, index);
  await withdraw();

  await eventually(() => learner.get(`/api/quiz-attempts/${id}`).expect(404));
  await submit(id).expect(404);
});

it('keeps the questions that an attempt started with', async () => {
  const { id } = await learner.startQuiz(moduleId);
  const questions = [{ ...sampleQuiz().questions[0], correctAnswer: 3 }];
  await admin.editModule(moduleId, { quiz: { questions, passingScore: 100 } });

  for (const index of [0, 1, 2]) await learner.answer(id, `q${index}`, index);
  expect((await submit(id).expect(200)).body).toMatchObject({ score: 75, passed: true });
});

describe('a quiz whose author put every right option first', () => {
  const questions = sampleQuiz(20).questions.map((question) => ({ ...question, correctAnswer: 0 }));
  const listOptionOrders = (attempt) => attempt.questions.map(({ options }) => options);

  async function take(choose) {
    const attempt = await learner.startQuiz(moduleId);
    for (const { id, options } of attempt.questions) {
      await learner.answer(attempt.id, id, choose(options));
    }
    expect(listOptionOrders(await learner.startQuiz(moduleId))).toEqual(listOptionOrders(attempt));
    return (await submit(attempt.id).expect(200)).body;
  }

  beforeEach(async () => {
    moduleId = (await admin.createModule({ quiz: { questions } })).id;
    await learner.complete(moduleId, 'a', 'b', 'c', 'd');
  });

  it('is shuffled for each attempt, kept through a reload, and graded by the index shown', async () => {
    const guessed = await take(() => 0);
    expect(guessed.review.map(({ correct }) => correct)).toEqual(
      listOptionOrders(guessed).map(([first]) => first === 'North'),
    );
    expect(guessed.score).toBeLessThan(100);

    const known = await take((options) => options.indexOf('North'));
    expect(known.score).toBe(100);
    expect(listOptionOrders(known)).not.toEqual(listOptionOrders(guessed));
    expect(known.review.map(({ correctAnswer }) => correctAnswer)).toEqual(
      listOptionOrders(known).map((options) => options.indexOf('North')),
    );
  });

  it('keeps the written order once shuffling is turned off', async () => {
    await admin.editModule(moduleId, { quiz: { shuffleOptions: false } });
    expect(listOptionOrders(await learner.startQuiz(moduleId))).toEqual(
      Array(20).fill(SAMPLE_OPTIONS),
    );
  });
});

it('hides an attempt from everyone but its learner', async () => {
  const { id } = await learner.startQuiz(moduleId);
  for (const other of [await Client.learner(url), admin]) {
    await other.get(`/api/quiz-attempts/${id}`).expect(404);
    await other.put(`/api/quiz-attempts/${id}/answers/q0`, { option: 0 }).expect(404);
    await submit(id, other).expect(404);
  }
});
