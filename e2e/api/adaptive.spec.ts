import { localDay } from '@academy/platform';
import {
  assessmentAnswers,
  buy,
  Client,
  eventually,
  sampleQuiz,
  untilRewarded,
  zoneAtNoon,
} from '@academy/testing';
import { withShuffledOptions } from '../../services/progress/src/quiz/shuffle-options';
import { onboardingAnswers } from '../support/sample-bodies';

const url = process.env.ACADEMY_URL;
const assess = (body) => learner.post('/api/skill-assessment', body);
let admin, learner;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url, { timeZone: zoneAtNoon() });
});

describe('the assessment', () => {
  it('asks two questions of each category, and never sends the key', async () => {
    const { questions, latest } = await learner.read('/api/skill-assessment');
    expect(latest).toBeNull();
    expect(questions).toHaveLength(10);
    expect(new Set(questions.map(({ category }) => category)).size).toBe(5);
    expect(new Set(questions.flatMap(Object.keys))).toEqual(
      new Set(['id', 'category', 'question', 'options']),
    );
  });

  it('is graded by the server, against the first result', async () => {
    const claims = { results: { overallScore: 100 }, completedAt: '2000-01-01T00:00:00Z' };
    const { body: first } = await assess({ ...assessmentAnswers(1, 5, 6, 7, 9, 10), ...claims });
    expect(first).toMatchObject({ overallScore: 40, skillLevel: 'Beginner+', gain: null });
    expect(first.completedAt).not.toMatch(/^2000/);
    await assess(assessmentAnswers(1, 5, 6, 7, 9, 10)).expect(200, first);

    await assess(assessmentAnswers()).expect(200);
    const { body: third } = await assess(assessmentAnswers(3, 9));
    expect(third).toMatchObject({
      overallScore: 80,
      skillLevel: 'Advanced',
      gain: { overall: 40 },
    });
    expect((await learner.read('/api/skill-assessments')).map(Object.values)).toEqual([
      ['AI Fundamentals', 50, 100, 50],
      ['Business Applications', 100, 50, -50],
      ['AI Tools', 0, 100, 100],
      ['Implementation', 50, 100, 50],
      ['ROI & Metrics', 0, 50, 50],
    ]);
    await untilRewarded(learner, 'assessment');
  });

  it('leaves someone who always picks the same place a beginner', async () => {
    for (const option of [0, 1, 2, 3]) {
      const ids = Object.keys(assessmentAnswers().answers);
      const { body } = await assess({ answers: Object.fromEntries(ids.map((id) => [id, option])) });
      expect(body.skillLevel).toBe('Beginner');
    }
  });

  it.each([undefined, 4, -1, '1', null])('refuses the answer %j', async (answer) => {
    const { body } = await assess({ answers: { ...assessmentAnswers().answers, 7: answer } });
    expect(Object.keys(body.fields)).toEqual(['answers.7']);
  });
});

it('orders the path by goals, then by weak categories, then by a failed quiz', async () => {
  const first = async () => (await learner.read('/api/learning-path'))[0];
  await buy(learner);
  expect((await first()).reason).toBe('In course order');

  const goals = { primaryGoals: ['better_support'], aiExperience: 'advanced' };
  await learner.post('/api/onboarding', { ...onboardingAnswers(), ...goals }).expect(200);
  expect(await first()).toEqual({
    moduleId: 'customer-support',
    reason: 'You want to give better support',
  });

  await assess(assessmentAnswers(9, 10));
  expect(await first()).toEqual({
    moduleId: 'conversion-and-ab-tests',
    reason: 'You scored 0 of 2 on ROI & Metrics',
  });

  const { id } = await admin.createModule();
  await learner.complete(id, 'a', 'b', 'c', 'd');
  await learner.takeQuiz(id, 1);
  expect(await first()).toEqual({ moduleId: id, reason: 'You missed 3 questions in its quiz' });

  await learner.startQuiz(id);
  expect(await first()).toEqual({ moduleId: id, reason: 'You have yet to pass its quiz' });

  await learner.takeQuiz(id);
  expect((await first()).moduleId).toBe('conversion-and-ab-tests');
});

describe('the review', () => {
  const answer = (questionId, option) =>
    learner.post('/api/review/answers', { moduleId, questionId, option });
  let moduleId;

  beforeEach(async () => {
    moduleId = (await admin.createModule()).id;
    await learner.complete(moduleId, 'a', 'b', 'c', 'd');
  });

  const untilLeft = (...questionIds) =>
    eventually(async () => {
      const round = await learner.read('/api/review');
      expect(round.questions.map(({ questionId }) => questionId)).toEqual(questionIds);
      return round;
    });

  it('brings back what a failed attempt missed, with no key until a pass', async () => {
    await learner.takeQuiz(moduleId, 1);
    await untilLeft('q1', 'q2', 'q3');
    await answer('q0', 0).expect(409);
    for (const { body } of [await answer('q3', 0), await answer('q3', 3)]) {
      expect(body).toEqual({ correct: false, sectionId: 'a', dueDay: body.dueDay, dueInDays: 1 });
    }

    await learner.startQuiz(moduleId);
    expect((await answer('q1', 1).expect(409)).body.code).toBe('not_in_round');

    await learner.takeQuiz(moduleId);
    await untilLeft('q1', 'q2');
    expect((await answer('q1', 0)).body).toMatchObject({ correct: false, correctAnswer: 1 });
  });

  it('shuffles the options, and judges by the order that it showed', async () => {
    const questions = sampleQuiz(12).questions.map((each) => ({ ...each, correctAnswer: 0 }));
    await admin.editModule(moduleId, {
      quiz: { questions, passingScore: 0, shuffleOptions: true },
    });
    await learner.takeQuiz(moduleId);
    const round = await untilLeft('q1', 'q2', 'q3', 'q5', 'q6', 'q7', 'q9', 'q10');
    expect(await learner.read('/api/review')).toEqual(round);
    expect(new Set(round.questions.map(({ options }) => String(options))).size).toBeGreaterThan(1);

    for (const { questionId, options } of round.questions) {
      const correctAnswer = options.indexOf('North');
      const { body } = await answer(questionId, correctAnswer);
      expect(body).toMatchObject({ correct: true, correctAnswer });
      await answer(questionId, 0).expect(200, body);
    }
  });

  it('shuffles in an order that the learner cannot work out from their id and the day', async () => {
    const quiz = { ...sampleQuiz(8), shuffleOptions: true };
    await admin.editModule(moduleId, { quiz });
    const attempt = await learner.startQuiz(moduleId);
    await learner.answer(
      attempt.id,
      'q0',
      attempt.questions[0].options.findIndex((text) => text !== 'North'),
    );
    await learner.post(`/api/quiz-attempts/${attempt.id}/submit`, {}).expect(200);
    const { questions } = await untilLeft(...quiz.questions.map(({ id }) => id));

    const seed = `${learner.user.id} ${localDay(new Date(), learner.user.timeZone)}`;
    const guessed = quiz.questions.map((each) => withShuffledOptions(each, quiz, seed).options);
    expect(questions.map(({ options }) => options)).not.toEqual(guessed);
  });

  it('does not finish a round whose other questions wait for an open attempt', async () => {
    await learner.takeQuiz(moduleId, 0);
    await untilLeft('q0', 'q1', 'q2', 'q3');
    await answer('q0', 0).expect(200);
    await learner.startQuiz(moduleId);
    await untilLeft();

    // Rewards are given in the order of their events, so this one comes after any for the round.
    await learner.complete((await admin.createModule()).id, 'a');
    const entries = await untilRewarded(learner, 'section', 5);
    expect(entries.map(({ kind }) => kind)).not.toContain('review-day');
    await learner.takeQuiz(moduleId, 0);
    expect((await untilLeft('q0', 'q1', 'q2', 'q3')).xp).toBe(20);
  });

  it("promises XP for the day's first round only", async () => {
    await learner.takeQuiz(moduleId, 3);
    expect((await untilLeft('q3')).xp).toBe(20);
    await answer('q3', 3).expect(200);

    await learner.takeQuiz(moduleId, 2);
    expect((await untilLeft('q2', 'q3')).xp).toBe(0);
  });

  it('rewards a round whose last question was withdrawn', async () => {
    await learner.takeQuiz(moduleId, 2);
    await untilLeft('q2', 'q3');
    await answer('q2', 2).expect(200);
    await admin.editModule(moduleId, { status: 'draft' });

    expect(await untilLeft()).toMatchObject({ answeredToday: 1 });
    await untilRewarded(learner, 'review-day');
  });

  it('brings back what a pass missed, and lets the first answer stand', async () => {
    await learner.takeQuiz(moduleId, 3);
    await eventually(async () =>
      expect((await learner.read('/api/review')).questions).toEqual([
        {
          courseId: 'main',
          moduleId,
          questionId: 'q3',
          question: 'Question 3?',
          why: 'missed',
          options: expect.any(Array),
        },
      ]),
    );

    await answer('q3', 5).expect(400);
    const { body } = await answer('q3', 0).expect(200);
    expect(body).toMatchObject({ correct: false, correctAnswer: 3, sectionId: 'a', dueInDays: 1 });
    await answer('q3', 3).expect(200, body);
    await learner
      .get('/api/review')
      .expect({ questions: [], answeredToday: 1, rightToday: 0, total: 4, xp: 0 });
    await untilRewarded(learner, 'review-day');
  });

  it('takes up the questions that replace those of a passed quiz', async () => {
    await learner.takeQuiz(moduleId);
    await eventually(async () => expect((await learner.read('/api/review')).total).toBe(4));
    const questions = [{ id: 'new', question: 'New?', options: ['Yes', 'No'], correctAnswer: 0 }];
    await admin.editModule(moduleId, { quiz: { questions } });

    await eventually(async () =>
      expect((await learner.read('/api/review')).questions).toMatchObject([{ questionId: 'new' }]),
    );
    expect((await answer('new', 1)).body).toMatchObject({ correct: false, dueInDays: 1 });
  });

  it('leaves out a module that is locked since', async () => {
    await learner.takeQuiz(moduleId, 3);
    await eventually(async () => expect((await learner.read('/api/review')).total).toBe(4));
    await admin.editModule(moduleId, { preview: false });

    await eventually(async () => expect((await learner.read('/api/review')).total).toBe(0));
    await answer('q3', 3).expect(409);
  });
});
