import { rankPath } from './path-ranking';

const course = {
  id: 'main',
  status: 'published',
  access: 'paid',
  sequential: false,
  subject: 'AI',
  skills: ['AI Fundamentals', 'Business Applications', 'ROI & Metrics'].map((id, index) => ({
    id,
    name: id,
    foundation: index === 0,
  })),
  goals: [
    { id: 'more_leads', label: 'Find more leads', phrase: 'get more leads' },
    { id: 'prove_roi', label: 'Prove it', phrase: '' },
  ],
};
const modules = [
  { id: 'basics', preview: true, goals: [], skills: ['AI Fundamentals'] },
  { id: 'ads', goals: ['more_leads'], skills: ['Business Applications', 'ROI & Metrics'] },
  { id: 'tests', goals: [], skills: ['ROI & Metrics'] },
  { id: 'return', goals: ['prove_roi'], skills: ['ROI & Metrics'] },
];
const path = (learner, changes = {}) =>
  rankPath(
    { course: { ...course, ...changes }, modules },
    {
      progress: [],
      skills: [],
      missed: {},
      access: { courseIds: ['main'], taughtCourseIds: [] },
      ...learner,
    },
  ).map(({ moduleId, reason }) => `${moduleId}: ${reason}`);
const weakInRoi = [{ skill: 'ROI & Metrics', name: 'ROI & Metrics', right: 0, asked: 2 }];

it('puts what a weak category is mainly taught in first, and lets a goal break the tie', () => {
  expect(path({ skills: weakInRoi, answers: { primaryGoals: ['prove_roi'] } })).toEqual([
    'return: You scored 0 of 2 on ROI & Metrics',
    'tests: You scored 0 of 2 on ROI & Metrics',
    'ads: You scored 0 of 2 on ROI & Metrics',
    'basics: In course order',
  ]);
});

it('puts weak fundamentals before a module that touches two other weak categories', () => {
  const skills = ['AI Fundamentals', 'Business Applications', 'ROI & Metrics'].map((skill) => ({
    skill,
    right: 0,
    asked: 2,
  }));
  expect(path({ skills, answers: { primaryGoals: ['more_leads'] } })[0]).toMatch(/^basics/);
});

it('never puts a locked module before an open one', () => {
  expect(path({ skills: weakInRoi, access: { courseIds: [], taughtCourseIds: [] } })[0]).toMatch(
    /^basics/,
  );
});

it('begins with the basics for a newcomer, until an assessment says otherwise', () => {
  const answers = { primaryGoals: ['more_leads'], aiExperience: 'none' };
  expect(path({ answers })[0]).toBe('basics: You told us that you are fairly new to AI');
  const skills = [{ skill: 'AI Fundamentals', right: 2, asked: 2 }];
  expect(path({ answers, skills })[0]).toBe('ads: You want to get more leads');
});

it('follows questions that were missed in a completed module to others on its subject', () => {
  const progress = [{ moduleId: 'tests', completed: true, sectionIds: ['a'] }];
  expect(path({ progress, missed: { tests: 1 } })).toEqual([
    'return: You missed 1 question on ROI & Metrics',
    'basics: In course order',
    'ads: In course order',
  ]);
});

it('names a goal that has no phrase by its label', () => {
  expect(path({ answers: { primaryGoals: ['prove_roi'] } })[0]).toBe(
    'return: You want to reach your goal “Prove it”',
  );
});

it('takes no notice of tags that the course does not have', () => {
  const learner = {
    missed: { tests: 2 },
    answers: { primaryGoals: ['prove_roi'], aiExperience: 'none' },
  };
  expect(path(learner, { skills: [], goals: [] })).toEqual(
    modules.map(({ id }) => `${id}: In course order`),
  );
});

it('keeps the order of a course that is taken in order', () => {
  const steps = path({ skills: weakInRoi }, { sequential: true });
  expect(steps.map((step) => step.split(':')[0])).toEqual(modules.map(({ id }) => id));
});

it("does not open one course's modules to the buyer of another", () => {
  expect(path({ skills: weakInRoi }, { id: 'bread' })[0]).toMatch(/^basics/);
});
