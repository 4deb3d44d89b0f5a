import type { ImpactMetric, RoiRecord } from '@academy/contracts';
import { createHash } from 'node:crypto';

type Computed =
  'changePercentage' | 'improvementPercentage' | `${'roi' | 'projectedRoi'}Percentage`;

export interface OutcomeByKind {
  metric: Omit<ImpactMetric, Computed | 'revision'>;
  roi: Omit<RoiRecord, Computed>;
}

export const toCents = (value: number) => Math.round(value * 100) / 100;

function percentChange(from: number | null, to: number | null): number {
  const change = from === null || to === null ? 0 : toCents((100 * (to - from)) / from);
  return Number.isFinite(change) ? change : 0;
}

function improvesByFalling({
  metricType,
  baselineValue,
  targetValue = null,
}: OutcomeByKind['metric']) {
  if (metricType !== 'custom') return metricType === 'customer_acquisition_cost';
  return baselineValue !== null && targetValue !== null && targetValue < baselineValue;
}

export function toMetricView(metric: OutcomeByKind['metric']): ImpactMetric {
  const changePercentage = percentChange(metric.baselineValue, metric.currentValue);
  const improvementPercentage = improvesByFalling(metric) ? 0 - changePercentage : changePercentage;
  const { verificationStatus: _, ...claimed } = metric;
  const revision = createHash('sha256').update(JSON.stringify(claimed)).digest('hex').slice(0, 16);
  return { ...metric, changePercentage, improvementPercentage, revision };
}

const getReturn = ({ actualReturn, projectedReturn }: OutcomeByKind['roi']) =>
  actualReturn ?? projectedReturn;

export const toRoiView = (record: OutcomeByKind['roi']): RoiRecord => ({
  ...record,
  roiPercentage: percentChange(record.investmentAmount, getReturn(record)),
  projectedRoiPercentage: percentChange(record.investmentAmount, record.projectedReturn),
});

export const totalReturn = (records: OutcomeByKind['roi'][]) =>
  toCents(records.reduce((sum, record) => sum + getReturn(record), 0));

/** What was gained, so a loss is negative. */
export const netReturn = (records: OutcomeByKind['roi'][]) =>
  toCents(records.reduce((sum, record) => sum + getReturn(record) - record.investmentAmount, 0));
