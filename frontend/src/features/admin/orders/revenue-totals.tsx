import type { Revenue } from '@academy/contracts';
import { formatMoney } from '@academy/contracts/money';
import { FigureCards } from '../ui/stat-cards';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';

const FIGURES = [
  ['gross', 'Paid, all time'],
  ['refunded', 'Refunded'],
  ['disputed', 'Disputed'],
  ['net', 'Net revenue'],
] as const;

export function RevenueTotals() {
  return (
    <Read load={useRead<Revenue[]>('revenue')} what="the revenue">
      {(totals) =>
        totals.map((revenue) => (
          <FigureCards
            key={revenue.currency}
            figures={FIGURES.map(([name, title]) => [
              title,
              formatMoney(revenue[name], revenue.currency),
            ])}
          />
        ))
      }
    </Read>
  );
}
