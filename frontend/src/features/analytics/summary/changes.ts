import type { Totals } from '@academy/api-types';
import { formatPercent, formatQuantity } from '../../../shared/numbers/format';

export interface Change {
  /** Negative for a fall. */
  size: number;
  /** The size without its sign. */
  text: string;
}

function relative(now: number, before: number): Change | undefined {
  if (before === 0) return undefined;
  const size = Math.round((100 * (now - before)) / before);
  return { size, text: formatPercent(Math.abs(size) / 100, 0) };
}

function inPoints(now: number | null, before: number | null): Change | undefined {
  if (now === null || before === null) return undefined;
  const size = Math.round(now) - Math.round(before);
  return { size, text: formatQuantity(Math.abs(size), 'point') };
}

/** Only activity has a change, and none if the period before has nothing to compare it with. */
export function compareTotals(now: Totals, before: Totals | null) {
  if (!before) return {};
  return {
    time: relative(now.minutes, before.minutes),
    engagement: inPoints(now.engagement, before.engagement),
  };
}
