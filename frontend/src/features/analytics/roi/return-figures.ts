import type { RoiRecord, Totals } from '@academy/api-types';
import type { Figure } from '../../../shared/charts/figures';
import { formatMoney } from '../../../shared/numbers/format';
import { BASES, sumReturnsByBasis, type Basis } from './returns';

const LABELS: Record<Basis, string> = {
  actual: 'Actual return',
  projected: 'Still projected',
  illustration: 'Illustrations',
};

export const totalReturnFigure = ({ roi, totalReturn }: Totals): Figure => ({
  label: 'Total return',
  value: formatMoney(totalReturn),
  note: `On ${formatMoney(totalReturn - roi)} invested`,
});

export function returnFigures(records: RoiRecord[]): Figure[] {
  const returns = sumReturnsByBasis(records);

  const shown = BASES.filter((basis) => basis !== 'illustration' || returns[basis].count > 0);

  return shown.map((basis) => {
    const { count, invested, returned } = returns[basis];
    const label = LABELS[basis];
    if (count === 0) return { label, value: '—', note: 'None' };
    return { label, value: formatMoney(returned), note: `On ${formatMoney(invested)} invested` };
  });
}
