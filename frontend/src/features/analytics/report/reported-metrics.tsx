import type { ImpactMetric, ModuleSummary } from '@academy/api-types';
import { changeOf, creditedIn, METRIC_TYPES, statusOf, valuesText } from '../metrics/metric';
import { rankMetrics, ROOM, type Report } from './report';
import { Absent, Part } from './report-section';

const INKS = { neutral: 'text-muted', success: 'text-success', danger: 'text-danger' };

export function ReportedMetrics({ metrics, modules }: Report) {
  const omitted = { count: metrics.length - ROOM.metrics, order: 'Verified and largest first' };

  return (
    <Part title="Metrics" omitted={omitted}>
      {metrics.length === 0 ? (
        <Absent text="No metric is recorded." to="/analytics?tab=impact" action="Add a metric" />
      ) : (
        <ul className="divide-y">
          {rankMetrics(metrics)
            .slice(0, ROOM.metrics)
            .map((metric) => (
              <MetricLines key={metric.id} metric={metric} modules={modules} />
            ))}
        </ul>
      )}
    </Part>
  );
}

function MetricLines({ metric, modules }: { metric: ImpactMetric; modules: ModuleSummary[] }) {
  const change = changeOf(metric);
  const credited = creditedIn(modules, metric).map(({ title }) => title);
  const others = credited.length - ROOM.credits;

  return (
    <li className="grid grid-cols-1 gap-x-6 py-2 sm:grid-cols-[minmax(0,1fr)_auto] print:grid-cols-[minmax(0,1fr)_auto] print:gap-x-4 print:py-0.5">
      <p className="font-medium print:truncate">
        {METRIC_TYPES[metric.metricType].label}
        {metric.label && `: ${metric.label}`}
      </p>
      <p className="sm:text-right print:text-right">
        {valuesText(metric)}
        {change && <b className={`font-semibold ${INKS[change.tone]}`}> · {change.text}</b>}
      </p>
      <p className="col-span-full gap-1 text-muted print:flex">
        <span className="shrink-0 font-medium">{statusOf(metric)}.</span>{' '}
        {credited.length > 0 && (
          <span className="print:truncate">
            Credited to: {credited.slice(0, ROOM.credits).join('; ')}
          </span>
        )}{' '}
        {others > 0 && <span className="shrink-0">and {others} more</span>}
      </p>
    </li>
  );
}
