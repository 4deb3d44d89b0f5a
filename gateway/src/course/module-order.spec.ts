import { findWaitingModules } from './module-order';

const work = (moduleId, done) => ({
  moduleId,
  sectionIds: [],
  videoWatched: false,
  quizScore: null,
  quizPassed: false,
  completed: false,
  secondsStudied: 60,
  updatedAt: '2027-03-01T12:00:00.000Z',
  ...done,
});
const completed = (moduleId) => work(moduleId, { completed: true });

it.each([
  ['opens only the first to a newcomer', [], 'bcd'],
  ['opens the next once those before it are completed', [completed('a')], 'cd'],
  ['waits for every earlier one, and not only the last', [completed('b')], 'cd'],
  ['keeps one open that was begun', [work('c', { sectionIds: ['intro'] })], 'bd'],
  ['keeps one open whose video was watched', [work('d', { videoWatched: true })], 'bc'],
  ['does not take time alone for a beginning', [work('c', {})], 'bcd'],
])('%s', (_, progress, waiting) => {
  expect([...findWaitingModules(['a', 'b', 'c', 'd'], progress)].join('')).toBe(waiting);
});
