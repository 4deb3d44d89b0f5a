import type { Quote } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { plural } from '../lib/format';

/** What a quote and an order have in common. */
export type Sums = Pick<
  Quote,
  'seats' | 'unitPrice' | 'discount' | 'amount' | 'currency' | 'couponCode'
>;

export function PriceLines({ quote }: { quote: Sums }) {
  const { seats, unitPrice, discount, amount, currency, couponCode } = quote;
  const money = (sum: number) => formatMoney(sum, currency);

  return (
    <dl className="grid grid-cols-1 gap-2 text-sm tabular-nums *:flex *:justify-between *:gap-4">
      <div>
        <dt className="text-muted">
          {plural(seats, 'seat')}
          {seats > 1 && ` at ${money(unitPrice)}`}
        </dt>
        <dd>{money(unitPrice * seats)}</dd>
      </div>
      {discount > 0 && (
        <div className="text-success">
          <dt className="min-w-0">Coupon {couponCode}</dt>
          <dd className="shrink-0">−{money(discount)}</dd>
        </div>
      )}
      <div className="text-lg font-semibold">
        <dt>Total</dt>
        <dd>{money(amount)}</dd>
      </div>
    </dl>
  );
}
