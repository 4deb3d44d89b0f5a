import { calculateAbTest, type AbTestInput } from './ab-test';

type Counts = [conversions: number, visitors: number];

const variant = ([conversions, visitors]: Counts) => ({ name: '', conversions, visitors });
const run = (a: Counts, b: Counts, level: AbTestInput['level'] = '95') =>
  calculateAbTest({ a: variant(a), b: variant(b), level });

// The intervals solve Wilson's quadratic, and the sizes are the least whose power reaches 80%.
// Both were worked out apart from this code, with Python's statistics.NormalDist.
describe('calculateAbTest', () => {
  it('finds 200 against 250 in 1,000 significant at 99', () => {
    expect(run([200, 1000], [250, 1000], '99')).toMatchObject({
      z: expect.closeTo(2.677, 3),
      isSignificant: true,
      confidence: 99.2,
      lift: expect.closeTo(0.25),
      interval: { low: expect.closeTo(0.001868, 6), high: expect.closeTo(0.097868, 6) },
      needed: 1628,
    });
  });

  it('finds 50 against 70 in 1,000 significant at 90 but not at 95', () => {
    expect(run([50, 1000], [70, 1000], '90').isSignificant).toBe(true);
    expect(run([50, 1000], [70, 1000])).toMatchObject({
      z: expect.closeTo(1.883, 3),
      isSignificant: false,
      confidence: 94,
      interval: { low: expect.closeTo(-0.000901, 6), high: expect.closeTo(0.041158, 6) },
      needed: 2213,
      a: { stillNeeded: 1213 },
    });
  });

  it('handles unequal groups, and a control that wins', () => {
    expect(run([56, 70], [48, 80])).toMatchObject({
      z: expect.closeTo(2.65, 3),
      interval: { low: expect.closeTo(-0.3339, 4), high: expect.closeTo(-0.0524, 4) },
      a: { stillNeeded: 12 },
      b: { stillNeeded: 2 },
    });
  });

  it('caps the confidence', () => {
    expect(run([100, 1000], [900, 1000]).confidence).toBe(99.9);
  });

  it('finds nothing when everyone converts', () => {
    expect(run([5, 5], [9, 9])).toMatchObject({
      z: 0,
      confidence: 0,
      needed: null,
      hasTooFewVisitors: true,
    });
  });
});
