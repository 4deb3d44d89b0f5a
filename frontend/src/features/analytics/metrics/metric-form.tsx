import type { ImpactMetric, MetricType, ModuleSummary } from '@academy/contracts';
import { useState } from 'react';
import { SelectField } from '../../../shared/form/field';
import { Form, type FormValues } from '../../../shared/form/form';
import { Notice } from '../../../shared/ui/notice';
import { FigureField } from '../records/figure-field';
import { LabelField, readLabel } from '../records/label-field';
import { readFigures } from '../records/read-figures';
import { useRecords } from '../queries';
import { creditedIn, isVerified, METRIC_TYPES, METRICS } from './metric';
import { ModulePicker } from './module-picker';

interface Props {
  metric?: ImpactMetric;
  modules: ModuleSummary[];
  onSaved: () => void;
}

export function MetricForm({ metric, modules, onSaved }: Props) {
  const { save } = useRecords(METRICS);
  const [metricType, setType] = useState(metric?.metricType ?? 'revenue');
  const [credited, setCredited] = useState(creditedIn(modules, metric).map(({ id }) => id));

  const { hint, rule } = METRIC_TYPES[metricType];
  const baseline = {
    name: 'baselineValue',
    label: 'Baseline value',
    hint: 'Before you made the change.',
    rule,
  };
  const current = {
    name: 'currentValue',
    label: 'Current value',
    hint: 'You can add it later.',
    rule,
  };

  async function submit(typed: FormValues) {
    await save(metric?.id, {
      metricType,
      label: readLabel(typed),
      ...readFigures(typed, [baseline, current]),
      attributedModules: credited,
    });
    onSaved();
  }

  return (
    <Form submitLabel="Save metric" onSubmit={submit}>
      {metric && isVerified(metric) && (
        <Notice tone="warning">
          This metric is verified. Saving makes it self-reported until an admin verifies it again.
        </Notice>
      )}
      <LabelField example="Paid search" initial={metric?.label} />
      <SelectField
        name="metricType"
        label="Metric type"
        hint={hint}
        value={metricType}
        onChange={(event) => {
          setType(event.target.value as MetricType);
        }}
      >
        {Object.entries(METRIC_TYPES).map(([type, { label }]) => (
          <option key={type} value={type}>
            {label}
          </option>
        ))}
      </SelectField>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <FigureField spec={baseline} initial={metric?.baselineValue} />
        <FigureField spec={current} initial={metric?.currentValue} />
      </div>
      <ModulePicker modules={modules} chosen={credited} onChange={setCredited} />
    </Form>
  );
}
