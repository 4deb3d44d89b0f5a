import { sampleEvent } from '@academy/testing';
import fc from 'fast-check';
import { selectPublishable } from './select-publishable';

const account = (fact, userId) =>
  sampleEvent(`academy.accounts.account-${fact}.v1`, userId, { userId });
const section = (learnerId, sectionId) =>
  sampleEvent('academy.progress.section-completed.v1', learnerId, {
    learnerId,
    courseId: 'main',
    moduleId: 'm',
    sectionId,
  });
const streak = (learnerId) =>
  sampleEvent('academy.progress.streak-extended.v1', learnerId, { learnerId });

/** Offers batches as the reaction does. */
function newFeed(known = ['', 'a', 'b', 'c']) {
  const learners = new Map();
  const titles = {
    ofLesson: (_, sectionId = '') => (known.includes(sectionId) ? 'Title' : undefined),
    ofCourse: () => undefined,
  };
  let waiting = [];

  return (...events) => {
    const { publishable, early } = selectPublishable([...waiting, ...events], learners, titles);
    waiting = early;
    return publishable.map(({ source }) => source);
  };
}

it("holds a learner's events until their registration, and nobody else's", () => {
  const offer = newFeed();
  const early = section('ana', 'a');
  const other = account('registered', 'ben');
  const registered = account('registered', 'ana');
  expect(offer(early, other)).toEqual([other]);
  expect(offer(registered)).toEqual([registered, early]);
});

it('holds an event until its title is known, and those behind it too', () => {
  const known = [''];
  const offer = newFeed(known);
  const [registered, ...rest] = [account('registered', 'ana'), section('ana', 'a'), streak('ana')];
  expect(offer(registered, ...rest)).toEqual([registered]);
  known.push('a');
  expect(offer()).toEqual(rest);
});

it('lets nothing in after an erasure', () => {
  const life = [account('registered', 'ana'), account('erased', 'ana')];
  expect(newFeed()(...life, section('ana', 'a'))).toEqual(life);
});

it('gives each learner one order, however their registration and the batches fall', () => {
  const lives = ['ana', 'ben'].map((id) => [
    account('registered', id),
    ...['a', 'b', 'c'].map((each) => section(id, each)),
  ]);
  const step = fc.record({ log: fc.nat(3), endsBatch: fc.boolean() });

  fc.assert(
    fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
      const logs = lives.flatMap(([registered, ...work]) => [work, [registered]]);
      const offer = newFeed();
      const batch = [];
      const fed = [];
      for (const { log, endsBatch } of steps) {
        batch.push(...logs[log].splice(0, 1));
        if (endsBatch) fed.push(...offer(...batch.splice(0)));
      }
      fed.push(...offer(...batch, ...logs.flat()));

      expect(
        ['ana', 'ben'].map((id) => fed.filter(({ partitionkey }) => partitionkey === id)),
      ).toEqual(lives);
    }),
  );
});
