import type { RoiInput } from '@academy/api-types';
import { formatPercent } from '../../../shared/numbers/format';
import { MAX_FIGURE } from '../../../shared/outcomes/limits';
import { INDUSTRIES, TOOLS, type Roi } from './roi';

const toCents = (amount: number) => Math.round(amount * 100) / 100;

export const toRoiInput = (roi: Roi): RoiInput => ({
  label: `${TOOLS[roi.tool].label} (${INDUSTRIES[roi.industry].label}), ${formatPercent(roi.realised)} realised over ${roi.months} months`,
  investmentAmount: toCents(roi.investment),
  projectedReturn: toCents(roi.whatIf.totalReturn),
  calculationMethod: 'illustration',
});

export function whyNotSaved({ projectedReturn }: RoiInput, currency: string): string | undefined {
  if (currency !== '$') {
    return `Your records are in dollars, and this amount is in ${currency.trim()}. Nothing is converted, so enter the investment in dollars to save it.`;
  }
  return projectedReturn > MAX_FIGURE
    ? 'A record holds a return of up to a trillion dollars, so this one cannot be saved.'
    : undefined;
}
