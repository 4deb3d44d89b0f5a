import type { RoiRecord } from '@academy/api-types';
import { formatNumber } from '../../../shared/numbers/format';
import { deleteRoiRecord } from '../queries';
import { DOLLARS, type FigureSpec } from '../records/read-figures';
import type { RecordKind } from '../records/record-kind';

export type RoiMethod = RoiRecord['calculationMethod'];

export const ROI_RECORDS: RecordKind = { noun: 'record', delete: deleteRoiRecord };

export const METHODS: Record<RoiMethod, string> = {
  learning_time: 'Learning time',
  revenue_impact: 'Revenue impact',
  cost_savings: 'Cost savings',
  efficiency_gains: 'Efficiency gains',
  illustration: 'From the ROI calculator',
};

export const FIGURES = {
  investment: {
    name: 'investmentAmount',
    label: 'Investment',
    hint: 'In dollars.',
    rule: { ...DOLLARS, min: 0.01 },
    isRequired: true,
  },
  hours: {
    name: 'timeInvested',
    label: 'Time invested (optional)',
    hint: 'In whole hours.',
    rule: { kind: 'count', min: 0, max: 1_000_000 },
  },
  projected: {
    name: 'projectedReturn',
    label: 'Projected return',
    hint: 'All that you expect back.',
    rule: DOLLARS,
    isRequired: true,
  },
  actual: {
    name: 'actualReturn',
    label: 'Actual return (optional)',
    hint: 'You can add it later.',
    rule: DOLLARS,
  },
} as const satisfies Record<string, FigureSpec>;

export const recordName = ({ label, calculationMethod }: RoiRecord) =>
  label || METHODS[calculationMethod];

export const roiText = (percentage: number) => `${formatNumber(percentage, 1)}%`;
