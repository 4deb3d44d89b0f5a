import type { RoiRecord } from '@academy/contracts';
import { SelectField } from '../../../shared/form/field';
import { Form, type FormValues } from '../../../shared/form/form';
import { FigureField } from '../records/figure-field';
import { LabelField, readLabel } from '../records/label-field';
import { readFigures } from '../records/read-figures';
import { useRecords } from '../queries';
import { FIGURES, METHODS, ROI_RECORDS } from './roi-record';

const CHOICES = Object.entries(METHODS).filter(([method]) => method !== 'illustration');

export function RoiForm({ record, onSaved }: { record?: RoiRecord; onSaved: () => void }) {
  const { save } = useRecords(ROI_RECORDS);
  // Another method would pass the calculator's figure off as the learner's own projection.
  const isMethodFixed = record?.calculationMethod === 'illustration';

  async function submit(typed: FormValues) {
    await save(record?.id, {
      label: readLabel(typed),
      ...readFigures(typed, Object.values(FIGURES)),
      ...(!isMethodFixed && { calculationMethod: typed('calculationMethod') }),
    });
    onSaved();
  }

  return (
    <Form submitLabel="Calculate and save" onSubmit={submit}>
      <LabelField example="Support chatbot" initial={record?.label} />
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <FigureField spec={FIGURES.investment} initial={record?.investmentAmount} />
        <FigureField spec={FIGURES.hours} initial={record?.timeInvested} />
        <FigureField spec={FIGURES.projected} initial={record?.projectedReturn} />
        <FigureField spec={FIGURES.actual} initial={record?.actualReturn} />
      </div>
      {!isMethodFixed && (
        <SelectField
          name="calculationMethod"
          label="Calculation method"
          hint="Where the return comes from. The formula is the same for all."
          defaultValue={record?.calculationMethod}
        >
          {CHOICES.map(([method, label]) => (
            <option key={method} value={method}>
              {label}
            </option>
          ))}
        </SelectField>
      )}
    </Form>
  );
}
