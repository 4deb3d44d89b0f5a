export interface Sample {
  visitors: number;
  conversions: number;
}

/** The z that gives a test 80% power. */
const Z_POWER = 0.841621;

export const conversionRate = ({ conversions, visitors }: Sample) => conversions / visitors;

export const pooledRate = (a: Sample, b: Sample) =>
  (a.conversions + b.conversions) / (a.visitors + b.visitors);

/** The size of the pooled two-proportion z, without its sign. */
export function zScore(a: Sample, b: Sample): number {
  const pooled = pooledRate(a, b);
  const error = Math.sqrt(pooled * (1 - pooled) * (1 / a.visitors + 1 / b.visitors));
  return error === 0 ? 0 : Math.abs(conversionRate(b) - conversionRate(a)) / error;
}

/** The share of a normal distribution within ±z. Abramowitz and Stegun 7.1.26, good to 2e-7. */
export function shareWithin(z: number): number {
  const x = z / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * x);
  const series = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592].reduce(
    (sum, coefficient) => (sum + coefficient) * t,
    0,
  );
  return 1 - series * Math.exp(-x * x);
}

/** How far Wilson's score interval reaches below and above the rate. */
function wilsonMargins(sample: Sample, z: number) {
  const { visitors } = sample;
  const rate = conversionRate(sample);
  const weight = z ** 2 / visitors;
  const centre = (rate + weight / 2) / (1 + weight);
  const half = Math.sqrt(weight * rate * (1 - rate) + weight ** 2 / 4) / (1 + weight);
  return { below: rate - centre + half, above: centre + half - rate };
}

/** Newcombe's interval for B's rate less A's. Unlike Wald's, it holds for few conversions. */
export function differenceInterval(a: Sample, b: Sample, z: number) {
  const difference = conversionRate(b) - conversionRate(a);
  const marginsA = wilsonMargins(a, z);
  const marginsB = wilsonMargins(b, z);
  return {
    low: difference - Math.hypot(marginsB.below, marginsA.above),
    high: difference + Math.hypot(marginsB.above, marginsA.below),
  };
}

/** Visitors that each variant needs for 80% power. Null for equal rates, which none would part. */
export function sampleSize(rateA: number, rateB: number, z: number): number | null {
  if (rateA === rateB) return null;
  const mean = (rateA + rateB) / 2;
  const ifSame = Math.sqrt(2 * mean * (1 - mean));
  const ifDifferent = Math.sqrt(rateA * (1 - rateA) + rateB * (1 - rateB));
  return Math.ceil(((z * ifSame + Z_POWER * ifDifferent) / (rateB - rateA)) ** 2);
}
