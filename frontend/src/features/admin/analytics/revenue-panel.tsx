import type { RevenueReport } from '@academy/api-types';
import { ALL_COURSES } from '@academy/contracts/course-id';
import { formatMoney } from '@academy/contracts/money';
import { useQuery } from '@tanstack/react-query';
import { Select } from 'antd';
import { BarList } from '../../../shared/charts/bar-list';
import { formatQuantity } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import { Panel } from '../../../shared/ui/panel';
import { SEARCH_BY_LABEL } from '../forms/search-by-label';
import { QueryResult } from '../ui/query-result';
import { StatTiles } from '../ui/stat-tiles';
import { useListParams } from '../ui/use-list-params';
import { DailyChart } from './daily-chart';
import { EmptyChart } from './empty-chart';
import { productReportQuery, productsQuery, type ReportScope } from './queries';

export const TEST_MODE_LABELS = {
  live: null,
  sandbox: 'Sandbox: no real money',
  test: 'Stripe test: no real money',
};

export function RevenuePanel({ reports, scope }: { reports: RevenueReport[]; scope: ReportScope }) {
  const { filters, change } = useListParams();
  const isOfAll = scope.courseId === ALL_COURSES;
  const products = (useQuery(productsQuery).data ?? []).filter(
    ({ courseIds }) => isOfAll || courseIds.includes(scope.courseId),
  );
  const hasBundle = products.some(({ courseIds }) => courseIds.length > 1);

  return (
    <Panel title="Revenue">
      {(products.length > 1 || filters.product) && (
        <div className="mb-4 flex flex-wrap items-center gap-x-4 gap-y-2">
          <Select
            aria-label="Product"
            className="w-64 max-w-full"
            placeholder="All products"
            allowClear
            showSearch={SEARCH_BY_LABEL}
            options={products.map(({ id, name }) => ({ value: id, label: name }))}
            value={filters.product}
            onChange={(product?: string) => {
              change({ product });
            }}
          />
          {hasBundle && !isOfAll && (
            <span className="text-muted">A bundle counts in full for each of its courses.</span>
          )}
        </div>
      )}
      {filters.product ? (
        <ProductRevenue scope={scope} productId={filters.product} />
      ) : (
        <Revenue reports={reports} />
      )}
    </Panel>
  );
}

function ProductRevenue({ scope, productId }: { scope: ReportScope; productId: string }) {
  const report = useQuery(productReportQuery(scope, productId));
  return (
    <QueryResult load={report} what="the product’s revenue">
      {({ revenue }) => <Revenue reports={revenue} />}
    </QueryResult>
  );
}

function Revenue({ reports }: { reports: RevenueReport[] }) {
  if (reports.length === 0) {
    return <EmptyChart>No sales or refunds in this period. Try a longer one.</EmptyChart>;
  }
  return (
    <div className="grid grid-cols-1 gap-8">
      {reports.map((report) => (
        <CurrencyRevenue key={`${report.currency} ${report.mode}`} {...report} />
      ))}
    </div>
  );
}

function ProductShares({ currency, products }: Pick<RevenueReport, 'currency' | 'products'>) {
  const known = useQuery(productsQuery).data;
  if (!known) return null;
  const largest = Math.max(...products.map(({ net }) => net));

  return (
    <BarList
      label="Net revenue by product"
      bars={products.map(({ productId, orders, net }) => ({
        label: known.find(({ id }) => id === productId)?.name ?? productId,
        share: net > 0 ? net / largest : 0,
        text: formatMoney(net, currency),
        note: formatQuantity(orders, 'order'),
      }))}
    />
  );
}

function CurrencyRevenue({ currency, mode, totals, days, products }: RevenueReport) {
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
      {products.length > 1 && <ProductShares currency={currency} products={products} />}
    </div>
  );
}
