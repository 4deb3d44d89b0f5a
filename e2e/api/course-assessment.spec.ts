import {
  assessmentAnswers,
  Client,
  createInstructor,
  createStaff,
  readBody,
  sampleModule,
  untilRewarded,
  zoneAtNoon,
} from '@academy/testing';
import { randomUUID } from 'node:crypto';
import { onboardingAnswers } from '../support/sample-bodies';
import { createZip, imported } from '../support/transfers';

const url = process.env.ACADEMY_URL;
let admin, learner, course, mixing, shaping;

const ask = (id, skill) => ({
  id,
  skill,
  question: `${id}?`,
  options: ['Yes', 'No'],
  correctAnswer: 0,
});
const BREAD = {
  access: 'invitation',
  extras: { assessment: true, onboarding: true },
  skills: [{ name: 'Mixing', foundation: true }, { name: 'Shaping' }],
  goals: [{ id: 'sell', label: 'Sell my bread', phrase: 'sell your bread' }],
  onboarding: { subject: 'sourdough' },
  assessment: {
    questions: [ask('knead', 'Mixing'), ask('fold', 'Shaping')],
    recommendations: { beginnerPlus: ['Bake each week'] },
  },
};

const createCourse = (changes) =>
  readBody(
    admin.post('/api/admin/courses', { ...BREAD, title: `Bread ${randomUUID()}`, ...changes }),
  );
const editCourse = (changes) => readBody(admin.put(`/api/admin/courses/${course.id}`, changes));
const read = (path) => learner.read(`${path}?courseId=${course.id}`);
const assess = (answers) => learner.post('/api/skill-assessment', { courseId: course.id, answers });
const firstStep = async () => (await read('/api/learning-path'))[0];

beforeAll(async () => {
  admin = await Client.admin(url);
});
beforeEach(async () => {
  course = await createCourse();
  mixing = await admin.createModule({ courseId: course.id, skills: ['Mixing'] });
  shaping = await admin.createModule({ courseId: course.id, skills: ['Shaping'], goals: ['sell'] });
  learner = await Client.learner(url, { timeZone: zoneAtNoon() });
  await readBody(admin.put(`/api/admin/users/${learner.user.id}/access`, { courseId: course.id }));
});

it("keeps each course's questions, baseline and skill records apart, and rewards only the first", async () => {
  expect(await read('/api/skill-assessment')).toEqual({
    latest: null,
    questions: [
      { id: 'knead', category: 'Mixing', question: 'knead?', options: ['Yes', 'No'] },
      { id: 'fold', category: 'Shaping', question: 'fold?', options: ['Yes', 'No'] },
    ],
  });
  expect(await readBody(assess({ knead: 0, fold: 1 }))).toMatchObject({
    overallScore: 50,
    recommendations: ['Bake each week'],
    gain: null,
  });
  const inMain = await readBody(learner.post('/api/skill-assessment', assessmentAnswers()));
  expect(inMain.gain).toBeNull();

  await editCourse({ skills: [{ name: 'Mixing' }, { id: 'Shaping', name: 'Forming' }] });
  await assess({ knead: 0, fold: 0 }).expect(200);
  expect((await read('/api/skill-assessments')).map(Object.values)).toEqual([
    ['Mixing', 100, 100, 0],
    ['Forming', 0, 100, 100],
  ]);
  expect((await learner.read('/api/analytics')).assessments).toEqual([inMain]);

  // One learner's rewards come in order, so this one comes after any for the assessments.
  await learner.complete(mixing.id, 'a');
  const rewards = await untilRewarded(learner, 'section');
  expect(rewards.filter(({ kind }) => kind === 'assessment')).toMatchObject([
    { key: 'assessment' },
  ]);
});

it("orders the path by this course's answers and results alone", async () => {
  const answers = { ...onboardingAnswers(), primaryGoals: ['sell'], aiExperience: 'none' };
  await learner.post('/api/onboarding', answers).expect(200);
  await learner.post('/api/skill-assessment', assessmentAnswers(1, 2)).expect(200);
  expect(await read('/api/onboarding')).toBeNull();
  expect(await read('/api/learning-path')).toEqual(
    [mixing, shaping].map(({ id }) => ({ moduleId: id, reason: 'In course order' })),
  );

  await learner
    .post('/api/onboarding', { ...answers, courseId: course.id, teamSize: 'solo' })
    .expect(200);
  expect(await learner.read('/api/onboarding')).toEqual(answers);
  expect(await read('/api/learning-path')).toEqual([
    { moduleId: mixing.id, reason: 'You told us that you are fairly new to sourdough' },
    { moduleId: shaping.id, reason: 'You want to sell your bread' },
  ]);

  await assess({ knead: 0, fold: 1 }).expect(200);
  expect(await firstStep()).toEqual({
    moduleId: shaping.id,
    reason: 'You scored 0 of 1 on Shaping',
  });

  await editCourse({ extras: { assessment: false, onboarding: false } });
  expect(await firstStep()).toEqual({ moduleId: mixing.id, reason: 'In course order' });
});

it.each([{ extras: { assessment: false } }, { assessment: { questions: [] } }])(
  'has no assessment after the edit %j, and keeps the results',
  async (changes) => {
    await assess({ knead: 0, fold: 1 }).expect(200);
    await editCourse(changes);

    await learner.get(`/api/skill-assessment?courseId=${course.id}`).expect(404);
    await assess({ knead: 0, fold: 0 }).expect(404);
    expect((await read('/api/site')).course.extras.assessment).toBe(false);
    expect(await read('/api/skill-assessments')).toHaveLength(2);
  },
);

it('tells nothing of a course to someone who cannot see it', async () => {
  const stranger = await Client.learner(url);
  const courseId = course.id;

  for (const path of ['skill-assessment', 'skill-assessments', 'learning-path']) {
    await stranger.get(`/api/${path}?courseId=${courseId}`).expect(404);
  }
  await stranger
    .post('/api/skill-assessment', { courseId, answers: { knead: 0, fold: 0 } })
    .expect(404);
  await stranger.post('/api/onboarding', { ...onboardingAnswers(), courseId }).expect(404);
  await stranger.post(`/api/onboarding/skip?courseId=${courseId}`).expect(404);
});

it('gives the key only to those who may edit the course', async () => {
  const path = `/api/admin/courses/${course.id}`;
  const instructor = await createInstructor(admin, course.id);
  const support = await createStaff(admin, 'support');

  const questions = [ask('rest', 'Mixing')];
  const saved = await readBody(instructor.put(path, { assessment: { questions } }));
  expect(saved.assessment.questions).toEqual(questions);

  await support.get(path).expect(403);
  const others = [
    await support.read('/api/admin/courses'),
    await read('/api/site'),
    await read('/api/skill-assessment'),
  ];
  expect(JSON.stringify(others)).not.toContain('correctAnswer');
});

it("checks a module's new tags against its course, and keeps those that it has", async () => {
  const refusal = await admin
    .post(
      '/api/admin/modules',
      sampleModule({ courseId: course.id, skills: ['AI Tools'], goals: ['save_time'] }),
    )
    .expect(400);
  expect(refusal.body.fields).toEqual({
    skills: 'Must be one of Mixing, Shaping',
    goals: 'Must be one of sell',
  });

  const cakes = await createCourse({ skills: [], goals: [], assessment: { questions: [] } });
  const tags = { skills: ['Shaping'], goals: ['sell'] };
  await admin.editModule(shaping.id, { courseId: cakes.id, ...tags });
  const added = await admin
    .put(`/api/admin/modules/${shaping.id}`, { skills: ['Shaping', 'Mixing'] })
    .expect(400);
  expect(added.body.fields).toEqual({ skills: 'The course has no skills' });

  expect(await admin.editModule(shaping.id, { courseId: course.id })).toMatchObject(tags);
});

it('gives an archive with no course.yaml the shipped skills and questions, if it uses their tags', async () => {
  async function importWith(tags, query = { newCourse: true }) {
    const archive = createZip({
      'modules/old/module.yaml': `title: Old\n${tags}\nsections: [{ id: a, title: A }]`,
      'modules/old/a.md': 'A lesson.',
    });
    const { courseId } = await imported(admin, 'course', archive, { ...query, apply: true });
    const { skills, goals, assessment, extras } = await admin.read(
      `/api/admin/courses/${courseId}`,
    );
    return { skills, goals, assessment, isAssessed: extras.assessment };
  }
  const { skills, goals, assessment } = await admin.read('/api/admin/courses/main');

  expect(await importWith('skills: [AI Tools]')).toEqual({
    skills,
    goals,
    assessment,
    isAssessed: true,
  });
  expect(await importWith('')).toMatchObject({ skills: [], isAssessed: false });
  expect((await importWith('skills: [AI Tools]', { courseId: course.id })).skills).toEqual(
    course.skills,
  );
});
