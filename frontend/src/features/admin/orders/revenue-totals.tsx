import { formatMoney } from '@academy/contracts/money';
import { useQuery } from '@tanstack/react-query';
import { QueryResult } from '../ui/query-result';
import { StatCards } from '../ui/stat-cards';
import { revenueQuery, type SalesFilter } from './queries';

const FIGURES = [
  ['gross', 'Paid, all time'],
  ['refunded', 'Refunded'],
  ['disputed', 'Disputed'],
  ['net', 'Net revenue'],
] as const;

export function RevenueTotals({ courseId, productId }: SalesFilter) {
  return (
    <QueryResult load={useQuery(revenueQuery({ courseId, productId }))} what="the revenue">
      {(totals) =>
        totals.map((revenue) => (
          <StatCards
            key={revenue.currency}
            figures={FIGURES.map(([name, title]) => [
              title,
              formatMoney(revenue[name], revenue.currency),
            ])}
          />
        ))
      }
    </QueryResult>
  );
}
