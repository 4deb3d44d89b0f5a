import { formatMoney } from '../../../shared/numbers/format';
import { FigureRow } from '../figure-row';
import { returnFigures } from '../roi/return-figures';
import { BASIS_LABELS, getBasis, getReturn } from '../roi/returns';
import { recordName, roiText } from '../roi/roi-record';
import { PAGE_CAPACITY, rankRecords, type Report } from './report';
import { EmptyNote, ReportSubsection } from './report-section';

export function ReportedRoi({ roi }: Report) {
  const omitted = { count: roi.length - PAGE_CAPACITY.roi, order: 'Actual and largest first' };

  return (
    <ReportSubsection title="Return on investment" omitted={omitted}>
      {roi.length === 0 ? (
        <EmptyNote text="No return is recorded." to="/analytics?tab=roi" action="Add a record" />
      ) : (
        <>
          <FigureRow figures={returnFigures(roi)} />
          <ul className="mt-2 divide-y print:mt-1">
            {rankRecords(roi)
              .slice(0, PAGE_CAPACITY.roi)
              .map((record) => (
                <li
                  key={record.id}
                  className="justify-between gap-6 py-2 sm:flex print:flex print:gap-4 print:py-0.5"
                >
                  <p className="min-w-0 font-medium print:truncate">{recordName(record)}</p>
                  <p className="shrink-0">
                    {formatMoney(getReturn(record))} on {formatMoney(record.investmentAmount)} ·{' '}
                    <b className="font-semibold">
                      {BASIS_LABELS[getBasis(record)]}: {roiText(record.roiPercentage)} ROI
                    </b>
                  </p>
                </li>
              ))}
          </ul>
        </>
      )}
    </ReportSubsection>
  );
}
