import { Form, Input } from 'antd';
import { useId, type ReactNode } from 'react';
import type { NumberRule } from '../../../../shared/numbers/read-number';
import { numberProblem, type TypedNumber } from '../../../../shared/numbers/typed-number';
import { NumberInput } from '../../forms/number-input';
import { TextBox } from '../../forms/text-area';
import type { Draft } from '../draft/draft';
import type { Problems } from '../draft/problems';

/** What each part of the form is given. */
export interface PartProps<Value = Draft> {
  value: Value;
  problems: Problems;
  change: (changes: Partial<Value>) => void;
}

interface Props {
  label: string;
  hint?: string;
  problem?: string;
  /** Gets the id that ties the control to its label. */
  children: (id: string) => ReactNode;
}

const noteId = (id: string) => `${id}-problem`;

export function Field({ label, hint, problem, children }: Props) {
  const id = useId();
  return (
    <Form.Item
      label={label}
      htmlFor={id}
      extra={hint}
      help={problem && <span id={noteId(id)}>{problem}</span>}
      validateStatus={problem ? 'error' : ''}
    >
      {children(id)}
    </Form.Item>
  );
}

type Controlled<Value> = Omit<Props, 'children'> & {
  value: Value;
  onChange: (value: Value) => void;
};

/** With `rows`, it takes several lines. */
export function TextField({
  value,
  onChange,
  rows,
  ...field
}: Controlled<string> & { rows?: number }) {
  const control = {
    value,
    onChange({ target }: { target: { value: string } }) {
      onChange(target.value);
    },
  };
  return (
    <Field {...field}>
      {(id) =>
        rows ? (
          <TextBox id={id} rows={rows} maxRows={8} {...control} />
        ) : (
          <Input id={id} dir="auto" {...control} />
        )
      }
    </Field>
  );
}

/** Its rule has the server's limits, so its own complaint is the only one that can be current. */
export function NumberField(props: Controlled<TypedNumber> & { rule: NumberRule }) {
  const { label, hint, rule, value, onChange } = props;
  const problem = numberProblem(value, rule);

  return (
    <Field label={label} hint={hint} problem={problem}>
      {(id) => (
        <NumberInput
          id={id}
          aria-invalid={problem !== undefined}
          aria-describedby={problem && noteId(id)}
          rule={rule}
          value={value}
          onChange={onChange}
        />
      )}
    </Field>
  );
}

/** Makes the props that tie a field to one of a value's own. */
export const binder =
  <Value,>({ value, problems, change }: PartProps<Value>) =>
  <Key extends keyof Value & string>(key: Key) => ({
    value: value[key],
    problem: problems[key],
    onChange: (next: Value[Key]) => {
      const changes: Partial<Value> = {};
      changes[key] = next;
      change(changes);
    },
  });
