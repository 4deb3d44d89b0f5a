import { toMajor, type RevenueReport } from '@academy/contracts';
import { netRevenue } from './revenue-sums';
import type { RevenueRow } from './revenue.repository';

export function toRevenueReport(
  { currency, mode, nets, products, ...sums }: RevenueRow,
  days: string[],
): RevenueReport {
  const major = (minor: number) => toMajor(minor, currency);
  return {
    currency,
    mode,
    totals: {
      orders: sums.orders,
      gross: major(sums.gross),
      refunded: major(sums.refunded),
      disputed: major(sums.disputed),
      net: major(netRevenue(sums)),
    },
    days: days.map((day) => ({ day, net: major(nets[day] ?? 0) })),
    products: products.map((product) => ({ ...product, net: major(product.net) })),
  };
}
