import { formatNumber, formatPercent, formatQuantity } from '../../../shared/numbers/format';
import type { Explanation } from '../common/calculator';
import type { AbTest } from './ab-test';

/** No business could run a longer test, so the exact figure would only be noise. */
export const MAX_FEASIBLE_SAMPLE = 1e9;

export function explainAbTest(test: AbTest): Explanation {
  const caveat = findCaveat(test);
  return {
    headline: describeOutcome(test),
    details: [...(caveat ? [caveat] : []), nextStep(test)],
  };
}

function describeOutcome({ a, b, level, difference, isSignificant }: AbTest): string {
  if (difference === 0) return `No winner: both convert at ${formatPercent(a.rate, 2)}.`;
  const [ahead, behind] = difference > 0 ? [b, a] : [a, b];
  const rates = `${formatPercent(ahead.rate, 2)} against ${formatPercent(behind.rate, 2)}`;
  return isSignificant
    ? `${ahead.name} wins, with ${rates}. That is significant at ${level}% confidence.`
    : `${ahead.name} is ahead, with ${rates}, but that could be chance: it is not significant at ${level}% confidence.`;
}

function findCaveat({ hasTooFewVisitors, isSignificant, interval }: AbTest): string | undefined {
  if (hasTooFewVisitors) {
    return 'Treat this as a rough guide. The test is reliable only once each variant has about five visitors who converted and five who did not.';
  }
  const excludesZero = interval.low > 0 || interval.high < 0;
  if (excludesZero === isSignificant) return undefined;
  return 'This is a borderline result: the test and the interval fall on different sides of the line.';
}

function nextStep({ a, b, needed, isSignificant }: AbTest): string {
  if (needed === null) return 'With no gap between them, there is no sample size to aim for yet.';
  if (needed > MAX_FEASIBLE_SAMPLE) {
    return 'A gap this small would take over a billion visitors to confirm. Try a bolder change.';
  }

  const size = `An 80% chance of detecting a gap of this size takes ${formatQuantity(needed, 'visitor')} for each variant`;
  const short = [a, b].filter(({ stillNeeded }) => stillNeeded > 0);
  if (short.length === 0) return `${size}, which you have.`;

  const more = short.map(
    ({ name, stillNeeded }) => `${formatNumber(stillNeeded)} more for ${name}`,
  );
  const advice = isSignificant
    ? 'A test that stops short of that tends to overstate the gain.'
    : 'Run the test to that size before you decide.';
  return `${size}: ${more.join(' and ')}. ${advice}`;
}
