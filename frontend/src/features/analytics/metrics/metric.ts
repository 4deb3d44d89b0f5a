import type { ImpactMetric, ModuleSummary } from '@academy/api-types';
import { formatFine, formatMoney } from '../../../shared/numbers/format';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { deleteMetric } from '../queries';
import { DOLLARS } from '../records/read-figures';
import type { RecordKind } from '../records/record-kind';

export type MetricType = ImpactMetric['metricType'];

export const METRICS: RecordKind = { noun: 'metric', delete: deleteMetric };

export const METRIC_TYPES: Record<MetricType, { label: string; hint: string; rule: NumberRule }> = {
  revenue: {
    label: 'Revenue',
    hint: 'In dollars, over equally long periods, such as a month each.',
    rule: DOLLARS,
  },
  conversion_rate: {
    label: 'Conversion rate',
    hint: 'The percentage of visitors or leads who buy.',
    rule: { kind: 'percent', min: 0, max: 100 },
  },
  customer_acquisition_cost: {
    label: 'Customer acquisition cost',
    hint: 'Dollars spent for each new customer. Lower is better.',
    rule: DOLLARS,
  },
  lifetime_value: {
    label: 'Lifetime value',
    hint: 'The dollars that one customer brings in all.',
    rule: DOLLARS,
  },
  efficiency: {
    label: 'Efficiency',
    hint: 'Any measure in which more is better, such as orders handled in an hour.',
    rule: { ...DOLLARS, kind: 'decimal' },
  },
  custom: {
    label: 'Own measure',
    hint: 'Any figure, such as minutes per quote. With a target below the baseline, less is better.',
    rule: { ...DOLLARS, kind: 'decimal' },
  },
};

export const metricName = ({ label, metricType }: ImpactMetric) =>
  label || METRIC_TYPES[metricType].label;

export const isVerified = (metric: ImpactMetric) => metric.verificationStatus === 'verified';

export const verificationLabel = (metric: ImpactMetric) =>
  isVerified(metric) ? 'Verified' : 'Self-reported';

export const listCreditedModules = (modules: ModuleSummary[], metric?: ImpactMetric) =>
  modules.filter(({ id }) => metric?.attributedModules.includes(id));

export function valuesText(metric: ImpactMetric): string {
  const { kind } = METRIC_TYPES[metric.metricType].rule;
  const write = (value: number) =>
    kind === 'money' ? formatMoney(value) : formatFine(value, 2) + (kind === 'percent' ? '%' : '');

  const { targetValue = null } = metric;
  const values = describeValues(metric, write);
  return targetValue === null ? values : `${values}. Target ${write(targetValue)}`;
}

function describeValues(
  { baselineValue, currentValue }: ImpactMetric,
  write: (value: number) => string,
) {
  if (baselineValue === null) {
    return currentValue === null ? 'No figures yet' : `Now ${write(currentValue)}, no baseline`;
  }
  return currentValue === null
    ? `Baseline ${write(baselineValue)}, no current value yet`
    : `From ${write(baselineValue)} to ${write(currentValue)}`;
}

/** Null where no percentage can be given, for which the server sends 0. */
export function describeChange(metric: ImpactMetric) {
  const { baselineValue, currentValue, changePercentage, improvementPercentage } = metric;
  if (!baselineValue || currentValue === null) return null;
  if (changePercentage === 0) return { text: 'No change', tone: 'neutral' } as const;

  const movement = `${changePercentage > 0 ? 'up' : 'down'} ${formatFine(Math.abs(changePercentage))}%`;
  return improvementPercentage > 0
    ? ({ text: `Improved: ${movement}`, tone: 'success' } as const)
    : ({ text: `Worsened: ${movement}`, tone: 'danger' } as const);
}
