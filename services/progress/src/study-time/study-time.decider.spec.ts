import fc from 'fast-check';
import { studyTimeDecider } from './study-time.decider';

const notBefore = new Date('2027-03-01T12:00:00Z');
const report = (seconds, afterSeconds, endedSecondsAgo) => ({
  learnerId: 'ana',
  moduleId: 'm',
  day: '2027-03-01',
  seconds,
  endedSecondsAgo,
  notBefore,
  dayEndsAt: new Date('2027-03-02T00:00:00Z'),
  backlogSeconds: 0,
  now: new Date(notBefore.getTime() + afterSeconds * 1000),
});

/** The seconds that each report adds, given the spans of those before it. */
function counted(...reports) {
  const spans = [];
  return reports.map((each) => {
    const oldestFirst = spans.toSorted((a, b) => a.from - b.from);
    const events = studyTimeDecider.decide(
      { ...each, counted: oldestFirst, secondsThatDay: 0 },
      null,
    );
    for (const { data } of events) {
      const until = Date.parse(data.until);
      spans.push({ from: until - data.seconds * 1000, until });
    }
    return events.reduce((sum, { data }) => sum + data.seconds, 0);
  });
}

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
  expect(counted(report(60, 9000), report(60, 9000), report(60, 9000))).toEqual([60, 5, 0]);
});

it('counts a backlog in full, although it arrives all at once', () => {
  const backlog = [report(30, 600, 90), report(30, 600.2, 60), report(30, 600.3, 30)];
  expect(counted(...backlog)).toEqual([30, 30, 30]);
});

it('counts a backlog around what another device has reported meanwhile', () => {
  expect(counted(report(30, 200, 0), report(30, 900, 0), report(300, 901, 601))).toEqual([
    30, 30, 270,
  ]);
});

it('adds a second at most for a report that is sent again later', () => {
  expect(counted(report(30, 100, 0), report(30, 700, 600), report(30, 800, 700))).toEqual([
    30, 1, 0,
  ]);
});

it('never grows faster than the clock, nor by more than is claimed', () => {
  const step = fc.record({
    claim: fc.integer({ min: -10, max: 5000 }),
    gapMs: fc.integer({ min: 0, max: 90_000 }),
    ago: fc.option(fc.nat(600), { nil: undefined }),
  });
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let elapsed = 0;
      const reports = steps.map(({ claim, gapMs, ago }) => {
        elapsed += gapMs / 1000;
        return report(claim, elapsed, ago);
      });
      let total = 0;
      for (const [index, seconds] of counted(...reports).entries()) {
        total += seconds;
        expect(seconds).toBeLessThanOrEqual(Math.max(0, reports[index].seconds));
        expect(total * 1000).toBeLessThanOrEqual(reports[index].now - notBefore);
      }
    }),
  );
});
