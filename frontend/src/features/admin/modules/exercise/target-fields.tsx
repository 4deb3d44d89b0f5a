import type { ExerciseTarget } from '@academy/api-types';
import { CheckboxField } from '../form/controls';
import type { FieldsProps } from '../form/field';
import type { DraftExercise } from './draft-exercise';
import { FieldSelect } from './field-select';

const PARTS = [
  { name: 'nameFieldId', label: 'What is measured', type: 'text' },
  { name: 'baselineFieldId', label: 'Its value today', type: 'number' },
  { name: 'targetFieldId', label: 'Its target value', type: 'number' },
] as const;

const UNCHOSEN: ExerciseTarget = { nameFieldId: '', baselineFieldId: '', targetFieldId: '' };

export function TargetFields({ value, problems, change }: FieldsProps<DraftExercise>) {
  const { target, fields } = value;

  return (
    <>
      <CheckboxField
        label="Sets a target"
        hint="the learner can track it as a metric. It takes one text field and two number fields"
        problems={problems}
        value={target !== undefined}
        onChange={(hasTarget) => {
          change({ target: hasTarget ? UNCHOSEN : undefined });
        }}
      />
      {target && (
        <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-3">
          {PARTS.map(({ name, label, type }) => (
            <FieldSelect
              key={name}
              label={label}
              problem={problems[`target.${name}`]}
              fields={fields.filter((field) => field.type === type)}
              emptyText={`Add a ${type} field first.`}
              value={target[name]}
              onChange={(fieldId) => {
                change({ target: { ...target, [name]: fieldId } });
              }}
            />
          ))}
        </div>
      )}
    </>
  );
}
