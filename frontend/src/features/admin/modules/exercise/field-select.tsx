import type { ExerciseField } from '@academy/api-types';
import { Select } from 'antd';
import { Field } from '../form/field';

interface Props {
  label: string;
  hint?: string;
  problem: string | undefined;
  fields: ExerciseField[];
  /** Says why there is none to choose. */
  emptyText: string;
  value: string;
  onChange: (fieldId: string) => void;
}

/** Chooses one of an exercise's fields. One that is gone, or no longer fits, shows as no choice. */
export function FieldSelect({ problem, fields, emptyText, value, onChange, ...field }: Props) {
  const isChosen = fields.some(({ id }) => id === value);

  return (
    // The server speaks of an id, which the author never sees.
    <Field {...field} problem={problem && !isChosen ? 'Choose a field' : problem}>
      {(id) => (
        <Select
          id={id}
          placeholder="Choose a field"
          notFoundContent={emptyText}
          options={fields.map((each) => ({ value: each.id, label: each.label || 'New field' }))}
          value={isChosen ? value : undefined}
          onChange={onChange}
        />
      )}
    </Field>
  );
}
