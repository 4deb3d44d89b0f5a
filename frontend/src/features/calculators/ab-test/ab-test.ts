import {
  conversionRate,
  differenceInterval,
  pooledRate,
  sampleSize,
  shareWithin,
  zScore,
  type Sample,
} from './statistics';

export const LEVELS = {
  '90': { label: '90%', z: 1.645 },
  '95': { label: '95%', z: 1.96 },
  '99': { label: '99%', z: 2.576 },
};

const MAX_CONFIDENCE = 99.9;

/** The usual rule for when the normal approximation can be trusted. */
const MIN_EXPECTED = 5;

export interface Variant extends Sample {
  name: string;
}

export interface AbTestInput {
  a: Variant;
  b: Variant;
  level: keyof typeof LEVELS;
}

export type AbTest = ReturnType<typeof calculateAbTest>;

export function calculateAbTest({ a, b, level }: AbTestInput) {
  const threshold = LEVELS[level].z;
  const z = zScore(a, b);
  const difference = conversionRate(b) - conversionRate(a);
  const pooled = pooledRate(a, b);
  const needed = sampleSize(conversionRate(a), conversionRate(b), threshold);
  const summary = (variant: Variant) => ({
    ...variant,
    rate: conversionRate(variant),
    stillNeeded: Math.max(0, (needed ?? 0) - variant.visitors),
  });

  return {
    a: summary(a),
    b: summary(b),
    level,
    z,
    threshold,
    isSignificant: z >= threshold,
    /** In percent. Rounded down, so that 94.97 does not pass for 95. */
    confidence: Math.min(MAX_CONFIDENCE, Math.floor(shareWithin(z) * 1000) / 10),
    difference,
    /** B against A: 0.25 is a quarter better. Nothing can be set against a rate of zero. */
    lift: a.conversions > 0 ? difference / conversionRate(a) : null,
    interval: differenceInterval(a, b, threshold),
    needed,
    hasTooFewVisitors:
      Math.min(a.visitors, b.visitors) * Math.min(pooled, 1 - pooled) < MIN_EXPECTED,
  };
}
