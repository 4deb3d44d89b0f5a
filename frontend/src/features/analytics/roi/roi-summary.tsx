import type { RoiRecord } from '@academy/api-types';
import { formatMoney, formatQuantity } from '../../../shared/numbers/format';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';
import { fullDay } from '../days';
import { ActualReturn } from './actual-return';
import { BASIS_LABELS, getBasis } from './returns';
import { METHODS, recordName, roiText } from './roi-record';

function getTone(record: RoiRecord): Tone {
  const actual = record.roiPercentage < 0 ? 'danger' : 'success';
  return ({ actual, projected: 'neutral', illustration: 'warning' } as const)[getBasis(record)];
}

export function RoiSummary({ record }: { record: RoiRecord }) {
  const { label, timeInvested, calculationMethod, actualReturn } = record;
  const projection = calculationMethod === 'illustration' ? 'Illustrated' : 'Projected';

  const amounts = {
    Investment: formatMoney(record.investmentAmount),
    [`${projection} return`]: formatMoney(record.projectedReturn),
    'Actual return': <ActualReturn record={record} />,
  };
  const notes = [
    label && METHODS[calculationMethod],
    timeInvested !== null && `${formatQuantity(timeInvested, 'hour')} invested`,
    actualReturn !== null && `${projection} ROI was ${roiText(record.projectedRoiPercentage)}`,
    `Updated ${fullDay(record.day)}`,
  ];

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
        <h3 className="min-w-0 max-sm:w-full">{recordName(record)}</h3>
        <Badge tone={getTone(record)}>
          {BASIS_LABELS[getBasis(record)]}: {roiText(record.roiPercentage)} ROI
        </Badge>
      </div>
      <dl className="mt-2 grid max-w-xl grid-cols-1 gap-x-4 gap-y-1 sm:grid-cols-3">
        {Object.entries(amounts).map(([name, amount]) => (
          <div key={name} className="items-baseline justify-between gap-3 max-sm:flex">
            <dt className="text-sm text-muted">{name}</dt>
            <dd className="tabular-nums">{amount}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-2 text-sm text-muted">{notes.filter(Boolean).join(' · ')}</p>
    </>
  );
}
