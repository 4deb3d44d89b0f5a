import { allDone, allRead, aModule, aRecord } from '../../testing';
import { minutesLeft } from './course';

describe('the minutes left in a module of two 5-minute sections, a video and two questions', () => {
  const module = aModule({ hasVideo: true });

  it.each([
    ['nothing done, however long it was open', aRecord({ timeSpent: 500 }), 17],
    ['one section done', aRecord({ sectionIds: ['rules', 'removed'] }), 12],
    ['every section done', allRead(), 7],
    ['only the quiz to go', allRead({ videoWatched: true }), 2],
    ['the module completed', allDone(), 0],
  ])('with %s', (_, progress, minutes) => {
    expect(minutesLeft({ ...module, progress })).toBe(minutes);
  });

  it("stay within the module's own estimate, and above 0 until the end", () => {
    const short = { ...module, estimatedMinutes: 4 };
    expect(minutesLeft({ ...short, progress: undefined })).toBe(4);
    expect(minutesLeft({ ...short, progress: allRead({ videoWatched: true }) })).toBe(1);
  });
});
