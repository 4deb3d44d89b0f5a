import type { RevenueReport } from '@academy/contracts';
import { formatMoney } from '@academy/contracts/money';
import { formatQuantity } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import { Panel } from '../../../shared/ui/panel';
import { Tiles } from '../ui/stat-tiles';
import { DailyChart } from './daily-chart';
import { Nothing } from './empty-chart';

const PRETEND = {
  live: null,
  sandbox: 'Sandbox: no real money',
  test: 'Stripe test: no real money',
};

export function RevenuePanel({ reports }: { reports: RevenueReport[] }) {
  return (
    <Panel title="Revenue">
      {reports.length === 0 && (
        <Nothing>No sales or refunds in this period. Try a longer one.</Nothing>
      )}
      <div className="grid grid-cols-1 gap-8">
        {reports.map((report) => (
          <OneCurrency key={`${report.currency} ${report.mode}`} {...report} />
        ))}
      </div>
    </Panel>
  );
}

function OneCurrency({ currency, mode, totals, days }: RevenueReport) {
  const money = (amount: number) => formatMoney(amount, currency);
  const short = new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    notation: 'compact',
    maximumSignificantDigits: 3,
  });
  const { net, gross, orders, refunded, disputed } = totals;

  return (
    <div className="grid grid-cols-1 gap-4">
      <h3 className="flex flex-wrap items-center gap-3 text-base">
        {currency} {PRETEND[mode] && <Badge tone="warning">{PRETEND[mode]}</Badge>}
      </h3>
      <Tiles
        figures={[
          { label: 'Net revenue', value: money(net) },
          { label: 'Sales', value: money(gross), note: formatQuantity(orders, 'order') },
          { label: 'Refunded', value: money(refunded) },
          ...(disputed === 0 ? [] : [{ label: 'Disputed', value: money(disputed) }]),
        ]}
      />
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
