import {
  Client,
  createInstructor,
  createStaff,
  eventually,
  sampleQuiz,
  zoneAtNoon,
} from '@academy/testing';
import { takeQuizWith } from '../support/question-answers';

const url = process.env.ACADEMY_URL;
let admin, learner, moduleId;
const start = () => learner.post(`/api/modules/${moduleId}/quiz-attempts`);
const allow = (by) => by.put(`/api/admin/modules/${moduleId}/extra-attempts/${learner.user.id}`);

beforeAll(async () => {
  admin = await Client.admin(url);
});

async function readModuleWith(quiz, changes) {
  learner = await Client.learner(url, { timeZone: zoneAtNoon() });
  moduleId = (await admin.createModule({ quiz, ...changes })).id;
  await learner.complete(moduleId, 'a', 'b', 'c', 'd');
}

it('asks and counts only what it draws from a pool, and reviews only what was met', async () => {
  await readModuleWith({ ...sampleQuiz(12), questionsPerAttempt: 3 });
  expect((await learner.read(`/api/modules/${moduleId}`)).quiz.questionCount).toBe(3);

  const passed = await takeQuizWith(learner, moduleId, ({ id }) => ({ option: id.slice(1) % 4 }));
  expect(passed.score).toBe(100);
  expect(passed.review).toHaveLength(3);

  await eventually(async () =>
    expect(await learner.read('/api/review')).toMatchObject({ total: 3, questions: [] }),
  );
  const unmet = sampleQuiz(12).questions.find(({ id }) => !(id in passed.answers));
  await learner
    .post('/api/review/answers', { moduleId, questionId: unmet.id, option: 0 })
    .expect(409);
});

describe('a limit of attempts', () => {
  it('counts down, and then refuses every tab', async () => {
    await readModuleWith({ ...sampleQuiz(), maxAttempts: 2 });
    expect((await learner.read(`/api/modules/${moduleId}`)).quiz.maxAttempts).toBe(2);
    expect((await learner.takeQuiz(moduleId, 0)).attemptsLeft).toBe(1);

    // They share the last attempt, which can be picked up again.
    await Promise.all([1, 2, 3].map(() => start().expect(200)));
    expect((await learner.takeQuiz(moduleId, 0)).attemptsLeft).toBe(0);

    const refusals = await Promise.all([1, 2, 3].map(() => start().expect(409)));
    for (const { body } of refusals) expect(body.code).toBe('no_attempts_left');

    await admin.editModule(moduleId, { quiz: { maxAttempts: null } });
    expect(await learner.takeQuiz(moduleId)).not.toHaveProperty('attemptsLeft');
  });

  it('is lifted by one, however many of the staff allow it, and the trail says who did', async () => {
    const { body: course } = await admin
      .post('/api/admin/courses', { title: 'Limited' })
      .expect(201);
    await readModuleWith({ ...sampleQuiz(), maxAttempts: 1 }, { courseId: course.id });
    await learner.takeQuiz(moduleId, 0);
    const instructor = await createInstructor(admin, course.id);
    const path = `/api/admin/courses/${course.id}/learners/${learner.user.id}/quiz-attempts`;
    expect(await instructor.read(path)).toEqual([
      { moduleId, title: 'Sample module', used: 1, left: 0, passed: false },
    ]);

    await allow(await createInstructor(admin, 'main')).expect(403);
    await allow(instructor).expect(200, { moduleId, used: 1, left: 1 });
    await allow(await createStaff(admin, 'support')).expect(200, { moduleId, used: 1, left: 1 });

    expect((await learner.takeQuiz(moduleId, 0)).attemptsLeft).toBe(0);
    await start().expect(409);
    await eventually(async () =>
      expect(await admin.read(`/api/admin/audit?actorId=${instructor.user.id}`)).toMatchObject([
        { user: { id: learner.user.id }, module: { id: moduleId }, course: { id: course.id } },
      ]),
    );
  });

  it('is not lifted by staff for themselves', async () => {
    await readModuleWith({ ...sampleQuiz(), maxAttempts: 1 });
    learner = await createStaff(admin, 'support');
    expect((await allow(learner).expect(403)).body.code).toBe('own_account');
  });
});
