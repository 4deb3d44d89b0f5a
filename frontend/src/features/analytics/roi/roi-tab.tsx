import type { Analytics } from '@academy/api-types';
import { CircleDollarSign } from 'lucide-react';
import { useHasExtra, usePathInCourse } from '../../../shared/course/current-course';
import { ButtonLink } from '../../../shared/ui/button';
import { Message } from '../../../shared/ui/message';
import { Panel } from '../../../shared/ui/panel';
import { FigureRow } from '../figure-row';
import { RecordsPanel } from '../records/records-panel';
import { returnFigures, totalReturnFigure } from './return-figures';
import { RoiForm } from './roi-form';
import { recordName, ROI_RECORDS } from './roi-record';
import { RoiSummary } from './roi-summary';

export function RoiTab({ roi, totals }: Analytics) {
  const hasCalculators = useHasExtra('calculators');
  const inCourse = usePathInCourse();

  return (
    <div className="grid grid-cols-1 gap-6">
      {roi.length > 0 && (
        <Panel title="Returns">
          <FigureRow figures={[totalReturnFigure(totals), ...returnFigures(roi)]} />
        </Panel>
      )}
      <RecordsPanel
        title="ROI records"
        text="ROI is the return less the investment, as a percentage of the investment."
        kind={ROI_RECORDS}
        items={roi}
        getName={recordName}
        summary={(record) => <RoiSummary record={record} />}
        form={(record, onSaved) => <RoiForm record={record} onSaved={onSaved} />}
        empty={
          <Message
            icon={CircleDollarSign}
            heading="h3"
            title="No ROI records yet"
            text="Add what a project costs and what you expect back. Add the actual return when you know it."
          >
            {hasCalculators && (
              <ButtonLink to={inCourse('/roi-calculator')} variant="secondary">
                Try the ROI calculator
              </ButtonLink>
            )}
          </Message>
        }
      />
    </div>
  );
}
