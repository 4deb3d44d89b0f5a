import type { RoiRecord } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { SelectField } from '../../../shared/form/field';
import { Form, type FormValues } from '../../../shared/form/form';
import { addRoiRecord, updateRoiRecord } from '../queries';
import { FigureField } from '../records/figure-field';
import { LabelField, readLabel } from '../records/label-field';
import { readFigures } from '../records/read-figures';
import { FIGURES, METHODS, type RoiMethod } from './roi-record';

/** An illustration comes only from the calculator. */
const CHOICES: RoiMethod[] = [
  'learning_time',
  'revenue_impact',
  'cost_savings',
  'efficiency_gains',
];

export function RoiForm({ record, onSaved }: { record?: RoiRecord; onSaved: () => void }) {
  const client = useQueryClient();
  // Another method would pass the calculator's figure off as the learner's own projection.
  const isMethodFixed = record?.calculationMethod === 'illustration';

  async function submit(values: FormValues) {
    const input = {
      label: readLabel(values),
      ...readFigures(values, Object.values(FIGURES)),
      calculationMethod: CHOICES.find((method) => method === values('calculationMethod')),
    };
    if (record) await updateRoiRecord(client, record.id, input);
    else await addRoiRecord(client, input);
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
          {CHOICES.map((method) => (
            <option key={method} value={method}>
              {METHODS[method]}
            </option>
          ))}
        </SelectField>
      )}
    </Form>
  );
}
