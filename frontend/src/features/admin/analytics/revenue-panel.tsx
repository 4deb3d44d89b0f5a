import type { RevenueReport } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { formatQuantity } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import { Panel } from '../../../shared/ui/panel';
import { StatTiles } from '../ui/stat-tiles';
import { DailyChart } from './daily-chart';
import { EmptyChart } from './empty-chart';

export const TEST_MODE_LABELS = {
  live: null,
  sandbox: 'Sandbox: no real money',
  test: 'Stripe test: no real money',
};

export function RevenuePanel({ reports }: { reports: RevenueReport[] }) {
  return (
    <Panel title="Revenue">
      {reports.length === 0 && (
        <EmptyChart>No sales or refunds in this period. Try a longer one.</EmptyChart>
      )}
      <div className="grid grid-cols-1 gap-8">
        {reports.map((report) => (
          <CurrencyRevenue key={`${report.currency} ${report.mode}`} {...report} />
        ))}
      </div>
    </Panel>
  );
}

function CurrencyRevenue({ currency, mode, totals, days }: RevenueReport) {
  const money = (amount: number) => formatMoney(amount, currency);
  const short = new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const { net, gross, orders, refunded, disputed } = totals;
  const figures = [
    { label: 'Net revenue', value: money(net) },
    { label: 'Sales', value: money(gross), note: formatQuantity(orders, 'order') },
    { label: 'Refunded', value: money(refunded) },
  ];
  if (disputed !== 0) figures.push({ label: 'Disputed', value: money(disputed) });

  return (
    <div className="grid grid-cols-1 gap-4">
      <h3 className="flex flex-wrap items-center gap-3 text-base">
        {currency}{' '}
        {TEST_MODE_LABELS[mode] && <Badge tone="warning">{TEST_MODE_LABELS[mode]}</Badge>}
      </h3>
      <StatTiles figures={figures} />
      <DailyChart
        title="Revenue each day, net of refunds"
        days={days}
        lines={{ 'Net revenue': (day) => day.net }}
        format={money}
        formatTick={(amount) => short.format(amount)}
      />
    </div>
  );
}
