import { calculatePercent } from '@academy/contracts';
import { given, toEventNames } from '@academy/testing';
import fc from 'fast-check';
import { learningDecider } from './learning.decider';

const module = {
  moduleId: 'm',
  sectionIds: ['a', 'b'],
  requiredExerciseIds: [],
  hasVideo: true,
  hasQuiz: true,
};
const work = (details) => ({ learnerId: 'ana', module, day: '2027-03-01', ...details });
const pass = { score: 75, passed: true };

it('records each new section with the percent that it leads to', () => {
  const events = given(learningDecider).when(work({ sectionIds: ['b', 'a', 'b'] }));
  expect(events.map(({ data }) => [data.sectionId, data.percent])).toEqual([
    ['b', 30],
    ['a', 60],
  ]);
});

it('completes the module with the last thing that it asks for', () => {
  const events = given(learningDecider)
    .after(work({ sectionIds: ['a', 'b'], quiz: pass }))
    .when(work({ videoWatched: true }));
  expect(toEventNames(events)).toEqual(['video-watched', 'module-completed']);
  expect(events[1].data.percent).toBe(100);
});

it('gives no credit for a video that the module does not have', () => {
  const noVideo = { ...module, hasVideo: false };
  expect(given(learningDecider).when(work({ module: noVideo, videoWatched: true }))).toEqual([]);
});

it('keeps a pass and the best score through a later failure', () => {
  const passed = given(learningDecider).after(work({ quiz: pass }));
  expect(passed.when(work({ quiz: { score: 25, passed: false } }))).toEqual([]);
  expect(passed.state).toMatchObject({ quizPassed: true, quizScore: 75 });
});

it('dates a completion that an edit brings by the last work', () => {
  const shorter = { ...module, sectionIds: ['a'], hasVideo: false, hasQuiz: false };
  const events = given(learningDecider)
    .after(work({ sectionIds: ['a'] }))
    .when({ learnerId: 'ana', module: shorter });
  expect(events).toMatchObject([
    { type: expect.stringContaining('module-completed'), data: { day: '2027-03-01' } },
  ]);
});

const anyWork = fc.record({
  sectionIds: fc.subarray(module.sectionIds),
  videoWatched: fc.boolean(),
  quiz: fc.option(
    fc.integer({ min: 0, max: 100 }).map((score) => ({ score, passed: score >= 70 })),
    { nil: undefined },
  ),
});
const afterAll = (works) =>
  works.reduce((history, each) => history.after(work(each)), given(learningDecider));

it('only grows, and is at 100 exactly when everything is done', () => {
  fc.assert(
    fc.property(fc.array(anyWork), (works) => {
      const { events, state } = afterAll(works);
      const percents = events.map(({ data }) => data.percent);
      const everything =
        new Set(works.flatMap(({ sectionIds }) => sectionIds)).size === 2 &&
        works.some(({ videoWatched }) => videoWatched) &&
        works.some(({ quiz }) => quiz?.passed);

      expect(percents).toEqual(percents.toSorted((a, b) => a - b));
      expect(calculatePercent(state, module) === 100).toBe(everything);
      expect(toEventNames(events).filter((name) => name === 'module-completed')).toHaveLength(
        everything ? 1 : 0,
      );
    }),
  );
});

it('ends the same whatever the order of the work, and however often it is repeated', () => {
  const outcome = ({ state }) => ({ ...state, sectionIds: state.sectionIds.toSorted() });
  fc.assert(
    fc.property(fc.array(anyWork), (works) => {
      expect(outcome(afterAll([...works.toReversed(), ...works]))).toEqual(
        outcome(afterAll(works)),
      );
    }),
  );
});
