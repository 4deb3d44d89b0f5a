import {
  ask,
  Client,
  eventually,
  questionsOfEachType,
  sampleModule,
  sampleSection,
  zoneAtNoon,
} from '@academy/testing';
import { rightAnswer, wrongAnswer } from '../support/question-answers';

const url = process.env.ACADEMY_URL;
const SINGLE = {
  id: 'single',
  question: 'Which way is up? <!-- Private -->',
  options: ['South', 'North'],
  correctAnswer: 1,
  explanation: 'Secret explanation of maps.',
  after: 'Lesson text <!-- Private --> of',
};
const withQuestions = (quickQuestions) => ({
  sections: [{ ...sampleSection('a'), quickQuestions }],
});
let admin, learner, moduleId;
const check = (questionId, body) =>
  learner.post(`/api/modules/${moduleId}/quick-questions/${questionId}/answers`, body);
const readQuestions = async () =>
  (await learner.read(`/api/modules/${moduleId}`)).content.sections[0].quickQuestions;

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  learner = await Client.learner(url, { timeZone: zoneAtNoon() });
  moduleId = (
    await admin.createModule({ content: withQuestions([SINGLE, ...questionsOfEachType()]) })
  ).id;
});

it('come with the lesson, with no key, explanation or comment', async () => {
  const questions = await readQuestions();
  expect(questions[0]).toEqual({
    id: 'single',
    question: 'Which way is up?',
    options: ['South', 'North'],
    after: expect.stringMatching(/^Lesson text +of$/),
  });
  expect(questions[4].options).not.toEqual(['Quote', 'Work', 'Invoice']);

  const sent = JSON.stringify([
    await learner.read(`/api/modules/${moduleId}`),
    await learner.read('/api/modules'),
    await learner.read('/api/search?q=Secret+explanation+of+maps'),
    (await ask(learner, 'Which way is up?')).message,
  ]);
  expect(sent).not.toMatch(/"correct|acceptedAnswers|"tolerance|Secret explanation|Private|Łódź/);
});

it('are graded at once and as often as a learner likes, and earn nothing', async () => {
  await check('single', { option: 0 }).expect(200, {
    correct: false,
    correctAnswer: 1,
    explanation: SINGLE.explanation,
  });
  for (const question of (await readQuestions()).slice(1)) {
    const wrong = await check(question.id, wrongAnswer(question)).expect(200);
    const right = await check(question.id, rightAnswer(question)).expect(200);
    expect(right.body).toEqual({ ...wrong.body, correct: true });
    expect(wrong.body.correct).toBe(false);
  }

  expect(await learner.progress(moduleId)).toBeUndefined();
  const { history } = (await learner.read('/api/profile/data')).learning;
  expect(history.map(({ event }) => event)).toEqual(Array(6).fill('card-scheduled'));
});

it('join the review once they are missed, and show their key there', async () => {
  await check('number', { number: 7.4 }).expect(200);
  await check('text', { text: 'Home' }).expect(200);
  await check('text', { text: 'School' }).expect(200);
  expect(await learner.read('/api/review')).toMatchObject({
    total: 1,
    questions: [{ questionId: 'text', type: 'text', why: 'missed' }],
  });

  const { body } = await learner
    .post('/api/review/answers', { moduleId, questionId: 'text', text: 'Park' })
    .expect(200);
  expect(body).toMatchObject({ correct: false, correctAnswer: 'Café Łódź', sectionId: 'a' });

  await admin.editModule(moduleId, { content: withQuestions([]) });
  await eventually(async () => expect((await learner.read('/api/review')).total).toBe(0));
});

it("give away nothing of the quiz or of a locked module, and refuse an edited lesson's answer", async () => {
  await check('q0', { option: 0 }).expect(404);
  expect((await check('single', { option: 2 }).expect(400)).body.fields).toHaveProperty('option');
  expect((await check('text', { text: ' ' }).expect(400)).body.fields).toEqual({
    text: 'Must not be empty',
  });

  await admin.editModule(moduleId, { title: 'Edited' });
  expect((await check('single', { option: 1, version: 1 }).expect(409)).body.code).toBe(
    'stale_version',
  );
  await check('single', { option: 1, version: 2 }).expect(200);

  await admin.editModule(moduleId, { preview: false });
  await check('single', { option: 1 }).expect(403);
});

it('are kept by an edit that does not send them, and make no version when they are sent back', async () => {
  const saved = await admin.editModule(moduleId, { content: { sections: [sampleSection('a')] } });
  expect(saved.content.sections[0].quickQuestions).toHaveLength(6);
  expect((await admin.editModule(moduleId, saved)).version).toBe(1);
});

it('cannot have the id of a question of the quiz', async () => {
  const module = sampleModule({ content: withQuestions([{ ...SINGLE, id: 'q1' }]) });
  expect((await admin.post('/api/admin/modules', module).expect(400)).body.fields).toEqual({
    'content.sections.0.quickQuestions.0.id': 'Is used by another question of this module',
  });
});
