import { upcast } from '@academy/contracts';
import { given } from '@academy/testing';
import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { assessmentDecider, assessmentStream } from './assessment.decider';
import { toAssessmentResults } from './assessment.view';
import { editionOf } from './edition';

const ask = (id, skill) => ({ id, skill, question: id, options: ['A', 'B'], correctAnswer: 0 });
const questions = [ask('a', 'mix'), ask('b', 'shape'), ask('c', 'shape')];
const skills = [
  { id: 'mix', name: 'Mixing' },
  { id: 'shape', name: 'Shaping' },
  { id: 'bake', name: 'Baking' },
];
const recommendations = { beginner: ['Start small'], intermediate: [], advanced: ['Teach it'] };
const bread = (changes = {}) => ({
  id: 'bread',
  skills: changes.skills ?? skills,
  assessment: { questions: changes.questions ?? questions, recommendations },
});

const submit = (answers, course = bread()) => ({
  learnerId: 'ana',
  day: '2027-03-02',
  course,
  answers,
});
const WEAK = { a: 1, b: 0, c: 1 };
const PERFECT = { a: 0, b: 0, c: 0 };

/** The results of these submissions, newest first, as they are shown in the course as it is now. */
function resultsOf(submissions, course = bread()) {
  let history = given(assessmentDecider);
  const stored = submissions.map((each) => (history = history.after(each)).state);
  return toAssessmentResults(stored.reverse(), course);
}

it('scores the skills that have questions', () => {
  const [{ data }] = given(assessmentDecider).when(submit(WEAK));
  expect(data).toMatchObject({ courseId: 'bread', number: 1, score: 33 });
  expect(data.skills).toEqual([
    { skill: 'mix', name: 'Mixing', right: 0, asked: 1 },
    { skill: 'shape', name: 'Shaping', right: 1, asked: 2 },
  ]);
});

it('records the same result again only if the questions have changed', () => {
  const taken = given(assessmentDecider).after(submit(PERFECT));
  const replaced = bread({ questions: questions.with(2, ask('d', 'shape')) });

  expect(taken.when(submit(PERFECT))).toEqual([]);
  expect(taken.when(submit({ ...PERFECT, d: 0 }, replaced))).toHaveLength(1);
});

it("keeps the main course's stream, and gives each other course its own", () => {
  expect(assessmentStream('ana', 'main').name).toBe('assessment-ana');
  expect(assessmentStream('ana', 'bread').name).toBe('assessment-ana-bread');
});

it('compares a result from before courses with one on the shipped questions', () => {
  const shipped = parse(readFileSync('services/catalogue/content/course.yaml', 'utf8'));
  const released = { type: 'academy.progress.assessment-completed.v1', data: { skills: [] } };
  expect(editionOf(shipped.assessment.questions)).toBe(upcast(released).data.edition);
});

describe('a gain', () => {
  it('outlasts a renamed skill, and reworded or moved questions', () => {
    const edited = bread({
      skills: skills.with(1, { id: 'shape', name: 'Forming' }),
      questions: questions.map((each) => ({ ...each, question: 'Reworded' })).reverse(),
    });
    const [retake, baseline] = resultsOf([submit(WEAK), submit(PERFECT, edited)], edited);

    expect(retake.gain).toEqual({ overall: 67, categories: { Mixing: 100, Forming: 50 } });
    expect(retake.recommendations).toEqual(['Teach it']);
    expect(baseline.categoryScores).toEqual({ Mixing: 0, Forming: 50 });
  });

  it.each([
    ['removed', questions.slice(1)],
    ['given another skill', questions.with(0, ask('a', 'bake'))],
    ['given another answer', questions.with(0, { ...ask('a', 'mix'), correctAnswer: 1 })],
  ])('is measured from a new baseline once a question is %s', (_, changed) => {
    const edited = bread({ questions: changed });
    const gains = resultsOf(
      [submit(PERFECT), submit({ ...PERFECT, b: 1, c: 1 }, edited), submit(PERFECT, edited)],
      edited,
    ).map(({ gain }) => gain?.categories.Shaping ?? null);

    expect(gains).toEqual([100, null, null]);
  });
});

it.each([
  ['is gone', [skills[1]]],
  ['has lost its name to another', [{ id: 'shape', name: 'Mixing' }]],
])('keeps the score of a skill that %s', (_, remaining) => {
  const [result] = resultsOf([submit(WEAK)], bread({ skills: remaining }));
  expect(result.categoryScores).toEqual({ Mixing: 0, Shaping: 50 });
});
