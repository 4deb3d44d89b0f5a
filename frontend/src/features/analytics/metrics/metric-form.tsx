import type { ImpactMetric, ModuleSummary } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useCurrentCourse } from '../../../shared/course/current-course';
import { SelectField } from '../../../shared/form/field';
import { Form, type FormValues } from '../../../shared/form/form';
import { Notice } from '../../../shared/ui/notice';
import { addMetric, updateMetric } from '../queries';
import { FigureField } from '../records/figure-field';
import { LabelField, readLabel } from '../records/label-field';
import { readFigures } from '../records/read-figures';
import { isVerified, listCreditedModules, METRIC_TYPES, type MetricType } from './metric';
import { ModulePicker } from './module-picker';

interface Props {
  metric?: ImpactMetric;
  modules: ModuleSummary[];
  onSaved: () => void;
}

export function MetricForm({ metric, modules, onSaved }: Props) {
  const client = useQueryClient();
  const [metricType, setType] = useState(metric?.metricType ?? 'revenue');
  const [credited, setCredited] = useState(
    listCreditedModules(modules, metric).map(({ id }) => id),
  );
  // The picker shows one course, and must not drop what the learner credited in another.
  const creditedElsewhere = useCurrentCourse().hasSeveral
    ? (metric?.attributedModules.filter((id) => !modules.some((each) => each.id === id)) ?? [])
    : [];

  const { hint, rule } = METRIC_TYPES[metricType];
  const baseline = {
    name: 'baselineValue',
    label: 'Baseline value',
    hint: 'Before you made the change.',
    rule,
  } as const;
  const current = {
    name: 'currentValue',
    label: 'Current value',
    hint: 'You can add it later.',
    rule,
  } as const;
  const target = { name: 'targetValue', label: 'Target', rule } as const;
  const hasTarget = metricType === 'custom';

  async function submit(values: FormValues) {
    const input = {
      metricType,
      label: readLabel(values),
      ...readFigures(values, [baseline, current]),
      ...(hasTarget
        ? readFigures(values, [target])
        : metric?.targetValue !== undefined && { targetValue: null }),
      attributedModules: [...credited, ...creditedElsewhere],
    };
    if (metric) await updateMetric(client, metric.id, input);
    else await addMetric(client, input);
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
        {hasTarget && <FigureField spec={target} initial={metric?.targetValue} />}
      </div>
      <ModulePicker modules={modules} chosen={credited} onChange={setCredited} />
    </Form>
  );
}
