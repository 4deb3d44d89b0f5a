import type { ImpactMetric, ModuleSummary } from '@academy/api-types';
import {
  describeChange,
  listCreditedModules,
  METRIC_TYPES,
  valuesText,
  verificationLabel,
} from '../metrics/metric';
import { PAGE_CAPACITY, rankMetrics, type Report } from './report';
import { EmptyNote, ReportSubsection } from './report-section';

const TEXT_COLORS = { neutral: 'text-muted', success: 'text-success', danger: 'text-danger' };

export function ReportedMetrics({ metrics, modules }: Report) {
  const omitted = {
    count: metrics.length - PAGE_CAPACITY.metrics,
    order: 'Verified and largest first',
  };

  return (
    <ReportSubsection title="Metrics" omitted={omitted}>
      {metrics.length === 0 ? (
        <EmptyNote text="No metric is recorded." to="/analytics?tab=impact" action="Add a metric" />
      ) : (
        <ul className="divide-y">
          {rankMetrics(metrics)
            .slice(0, PAGE_CAPACITY.metrics)
            .map((metric) => (
              <MetricLines key={metric.id} metric={metric} modules={modules} />
            ))}
        </ul>
      )}
    </ReportSubsection>
  );
}

function MetricLines({ metric, modules }: { metric: ImpactMetric; modules: ModuleSummary[] }) {
  const change = describeChange(metric);
  const credited = listCreditedModules(modules, metric).map(({ title }) => title);
  const others = credited.length - PAGE_CAPACITY.credits;

  return (
    <li className="grid grid-cols-1 gap-x-6 py-2 sm:grid-cols-[minmax(0,1fr)_auto] print:grid-cols-[minmax(0,1fr)_auto] print:gap-x-4 print:py-0.5">
      <p className="font-medium print:truncate">
        {METRIC_TYPES[metric.metricType].label}
        {metric.label && `: ${metric.label}`}
      </p>
      <p className="sm:text-right print:text-right">
        {valuesText(metric)}
        {change && <b className={`font-semibold ${TEXT_COLORS[change.tone]}`}> · {change.text}</b>}
      </p>
      <p className="col-span-full gap-1 text-muted print:flex">
        <span className="shrink-0 font-medium">{verificationLabel(metric)}.</span>{' '}
        {credited.length > 0 && (
          <span className="print:truncate">
            Credited to: {credited.slice(0, PAGE_CAPACITY.credits).join('; ')}
          </span>
        )}{' '}
        {others > 0 && <span className="shrink-0">and {others} more</span>}
      </p>
    </li>
  );
}
