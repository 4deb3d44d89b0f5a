import type { ImpactMetric, ModuleSummary } from '@academy/api-types';
import { BadgeCheck } from 'lucide-react';
import { Badge } from '../../../shared/ui/badge';
import { fullDay } from '../days';
import {
  describeChange,
  isVerified,
  listCreditedModules,
  METRIC_TYPES,
  metricName,
  valuesText,
  verificationLabel,
} from './metric';

interface Props {
  metric: ImpactMetric;
  modules: ModuleSummary[];
}

export function MetricSummary({ metric, modules }: Props) {
  const change = describeChange(metric);
  const credited = listCreditedModules(modules, metric).map(({ title }) => title);

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5">
        <h3 className="min-w-0 max-sm:w-full sm:mr-1">{metricName(metric)}</h3>
        {change && <Badge tone={change.tone}>{change.text}</Badge>}
        <Badge tone={isVerified(metric) ? 'brand' : 'neutral'}>
          {isVerified(metric) && <BadgeCheck />}
          {verificationLabel(metric)}
        </Badge>
      </div>
      <p className="mt-1.5 tabular-nums">{valuesText(metric)}</p>
      <p className="mt-1 text-sm text-muted">
        {metric.label && `${METRIC_TYPES[metric.metricType].label} · `}
        Updated {fullDay(metric.day)}
      </p>
      {credited.length > 0 && (
        <p className="mt-1 text-sm text-muted">Credited to: {credited.join('; ')}</p>
      )}
    </>
  );
}
