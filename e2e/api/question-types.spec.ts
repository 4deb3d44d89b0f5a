import {
  ask,
  Client,
  eventually,
  questionsOfEachType,
  sampleModule,
  sampleQuiz,
  sampleSection,
  zoneAtNoon,
} from '@academy/testing';
import { rightAnswer, takeQuizWith, wrongAnswer } from '../support/question-answers';
import { downloaded, filesIn, imported } from '../support/transfers';

const url = process.env.ACADEMY_URL;
const KEY = /"correct[A-Z]|accepted|tolerance|explanation|Łódź|7\.4\b/;
const quizOf = (questions) => ({ ...sampleQuiz(), questions });
let admin, learner, moduleId;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url, { timeZone: zoneAtNoon() });
  moduleId = (await admin.createModule({ quiz: quizOf(questionsOfEachType()) })).id;
  await learner.complete(moduleId, 'a', 'b', 'c', 'd');
});

it('grades each type, and gives the key only after a pass', async () => {
  const failed = await takeQuizWith(learner, moduleId, wrongAnswer);
  expect(failed).toMatchObject({
    score: 0,
    answers: { number: 98765.25, text: 'At Zofia Nowak’s' },
  });
  expect(JSON.stringify([failed, await learner.read('/api/profile/data')])).not.toMatch(KEY);
  expect(failed.questions[3].options).not.toEqual(['Quote', 'Work', 'Invoice']);
  expect(failed.questions[4].matches).not.toEqual(['Oven', 'Needle', 'Anvil']);

  const passed = await takeQuizWith(learner, moduleId, rightAnswer);
  expect(passed).toMatchObject({
    score: 100,
    review: [
      { answer: [0, 2], correctAnswer: [0, 2] },
      { answer: 7.5, correctAnswer: 7.4, tolerance: 0.1 },
      { answer: 'cafe  lodz!', correctAnswer: 'Café Łódź' },
      { correctAnswer: passed.answers.ordering },
      { correctAnswer: passed.answers.matching, explanation: 'Secret explanation of tools.' },
    ],
  });
});

it('keeps the last typed answer, says nothing of its worth, and lets it be taken back', async () => {
  const { id } = await learner.startQuiz(moduleId);
  const answer = (body) => learner.put(`/api/quiz-attempts/${id}/answers/text`, body);
  await answer({ text: 'Home' }).expect(200);
  const { text } = await answer({ text: ' the cafe ' }).expect(200);
  expect(text).not.toMatch(/correct/i);
  expect((await learner.startQuiz(moduleId)).answers).toEqual({ text: 'the cafe' });

  expect((await answer({ option: 0 }).expect(400)).body.fields).toEqual({ text: 'Is required' });
  expect((await answer({ text: 'x'.repeat(201) }).expect(400)).body.fields).toHaveProperty('text');
  expect((await answer({ text: '' }).expect(200)).body.answers).toEqual({});
});

it('brings missed ones to the review, the mentor and the report', async () => {
  const missed = ['number', 'ordering'];
  await takeQuizWith(learner, moduleId, (question) =>
    (missed.includes(question.id) ? wrongAnswer : rightAnswer)(question),
  );

  const { message } = await ask(learner, 'What did I get wrong in the quiz?');
  expect(message).toMatch(/You answered “98,765\\?\.25 hours”/);
  expect(message).not.toMatch(/The answer is|Secret/);

  const { questions } = await eventually(async () => {
    const round = await learner.read('/api/review');
    expect(round.questions.map(({ type }) => type).sort()).toEqual(missed);
    return round;
  });
  expect(JSON.stringify(questions)).not.toMatch(KEY);
  for (const { questionId, ...question } of questions) {
    const about = { moduleId, questionId };
    await learner.post('/api/review/answers', { ...about, order: [], number: null }).expect(400);
    const { body } = await learner
      .post('/api/review/answers', { ...about, ...rightAnswer(question) })
      .expect(200);
    expect(body.correct).toBe(true);
    expect(JSON.stringify(body)).not.toMatch(KEY);
  }
});

it('counts them in the report of missed questions', async () => {
  const { body: course } = await admin.post('/api/admin/courses', { title: 'Counted' }).expect(201);
  const { id } = await admin.createModule({
    courseId: course.id,
    quiz: quizOf(questionsOfEachType()),
  });
  await learner.complete(id, 'a', 'b', 'c', 'd');
  await takeQuizWith(learner, id, (question) =>
    (question.id === 'text' ? wrongAnswer : rightAnswer)(question),
  );

  await eventually(async () =>
    expect(
      await admin.read(`/api/admin/analytics/missed-questions?courseId=${course.id}`),
    ).toMatchObject([{ questionId: 'text', asked: 1, missed: 1 }]),
  );
});

it.each([
  [{ type: 'essay' }, 'type'],
  [{ options: ['a', 'b'] }, 'correctAnswer'],
  [{ type: 'multiple', options: ['a', 'b'], correctAnswers: [0, 2] }, 'correctAnswers'],
  [{ type: 'number' }, 'correctNumber'],
  [{ type: 'number', correctNumber: 1, tolerance: -1 }, 'tolerance'],
  [{ type: 'text', acceptedAnswers: [' '] }, 'acceptedAnswers'],
  [{ type: 'ordering', options: ['a', 'a '] }, 'options'],
  [{ type: 'matching', options: ['a', 'b', 'c'], matches: ['x', 'y'] }, 'matches'],
])('refuses the question %j at its %s', async (key, field) => {
  const quiz = quizOf([{ question: 'So?', ...key }]);
  const { body } = await admin.post('/api/admin/modules', sampleModule({ quiz })).expect(400);
  expect(Object.keys(body.fields)).toEqual([`quiz.questions.0.${field}`]);
});

it('gives a question that is sent with no type one right answer, and none of its old key', async () => {
  const sent = {
    id: 'number',
    question: 'How long?',
    options: ['Long', 'Short'],
    correctAnswer: 1,
  };
  const { quiz } = await admin.editModule(moduleId, { quiz: { questions: [sent] } });
  expect(quiz.questions).toEqual([
    { ...sent, explanation: 'Secret explanation of hours.', sectionId: null },
  ]);
});

it('brings every type, the limits and the quick questions back from an archive', async () => {
  const { body: course } = await admin
    .post('/api/admin/courses', { title: 'Kept', status: 'draft' })
    .expect(201);
  const courseId = course.id;
  const quickQuestions = questionsOfEachType().map(({ id, ...question }) => ({
    ...question,
    after: 'text: of',
  }));
  const { id, content, quiz } = await admin.createModule({
    courseId,
    content: { sections: [{ ...sampleSection('a'), quickQuestions }] },
    quiz: { questions: questionsOfEachType(), questionsPerAttempt: 3, maxAttempts: 2 },
  });
  const archive = await downloaded(admin, `/api/admin/course.zip?courseId=${courseId}`);
  expect(Object.keys(filesIn(archive))).toContain(`modules/${id}/a.questions.yaml`);

  await admin.editModule(id, {
    content: { sections: [{ ...sampleSection('a'), quickQuestions: [] }] },
    quiz: null,
  });
  expect(await imported(admin, 'course', archive, { courseId, apply: true })).toMatchObject({
    problems: [],
  });
  const restored = await admin.read(`/api/admin/modules/${id}`);
  expect([restored.content, restored.quiz]).toEqual([content, quiz]);
});
