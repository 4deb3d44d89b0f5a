import { given } from '@academy/testing';
import fc from 'fast-check';
import { studyTime } from './study-time';

const signedInAt = new Date('2027-03-01T12:00:00Z');
const report = (seconds, afterSeconds, day = '2027-03-01') => ({
  learnerId: 'ana',
  moduleId: 'm',
  day,
  seconds,
  signedInAt,
  now: new Date(signedInAt.getTime() + afterSeconds * 1000),
});
const counted = (...reports) =>
  reports
    .reduce((history, each) => history.after(each), given(studyTime))
    .events.map(({ data }) => data.seconds);

it('counts regular reports in full, although they arrive unevenly', () => {
  expect(counted(report(30, 102.4), report(30, 130.1), report(30, 161.7))).toEqual([30, 30, 30]);
});

it('counts two tabs as one', () => {
  expect(counted(report(30, 30), report(30, 31), report(30, 60), report(30, 61))).toEqual([
    30, 1, 29, 1,
  ]);
});

it('counts nothing from before the sign-in', () => {
  expect(counted(report(3000, 10))).toEqual([10]);
});

it('does not let a long absence be claimed bit by bit', () => {
  expect(counted(report(60, 9000), report(60, 9000), report(60, 9000))).toEqual([60, 5]);
});

it("starts the day's total afresh each day", () => {
  const history = given(studyTime).after(report(30, 30)).after(report(30, 60));
  expect(history.state.secondsThatDay).toBe(60);
  expect(history.after(report(30, 90, '2027-03-02')).state.secondsThatDay).toBe(30);
});

it('never grows faster than the clock, nor by more than is claimed', () => {
  const step = fc.record({
    claim: fc.integer({ min: -10, max: 5000 }),
    gapMs: fc.integer({ min: 0, max: 90_000 }),
  });
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let [history, elapsed, total] = [given(studyTime), 0, 0];
      for (const { claim, gapMs } of steps) {
        elapsed += gapMs / 1000;
        const seconds = history.when(report(claim, elapsed))[0]?.data.seconds ?? 0;
        history = history.after(report(claim, elapsed));
        total += seconds;
        expect(seconds).toBeLessThanOrEqual(Math.max(0, claim));
        expect(total).toBeLessThanOrEqual(elapsed + 1e-6);
      }
    }),
  );
});
