import { Form } from 'antd';
import { useId, type ReactNode } from 'react';
import type { Draft } from '../draft/draft';
import type { Problems } from '../draft/problems';

/** What each group of fields is given. */
export interface FieldsProps<Value = Draft> {
  value: Value;
  problems: Problems;
  change: (changes: Partial<Value>) => void;
}

/** What each control is given. */
export interface ControlProps<Value> {
  label: string;
  hint?: string;
  /** What the server said about this field at the last save. */
  problem?: string;
  /** All that it said. It is a new object after each save. */
  problems: Problems;
  value: Value;
  onChange: (value: Value) => void;
}

interface Props extends Pick<ControlProps<unknown>, 'label' | 'hint' | 'problem'> {
  /** Gets the id that ties the control to its label. */
  children: (id: string) => ReactNode;
}

export const problemId = (id: string) => `${id}-problem`;

export function Field({ label, hint, problem, children }: Props) {
  const id = useId();
  return (
    <Form.Item
      label={label}
      htmlFor={id}
      extra={hint}
      help={problem && <span id={problemId(id)}>{problem}</span>}
      validateStatus={problem ? 'error' : ''}
    >
      {children(id)}
    </Form.Item>
  );
}

/** Makes the props that tie a field to one of a value's own. */
export const bindFields =
  <Value,>({ value, problems, change }: FieldsProps<Value>) =>
  <Key extends keyof Value & string>(key: Key) => ({
    value: value[key],
    problem: problems[key],
    problems,
    onChange: (next: Value[Key]) => {
      const changes: Partial<Value> = {};
      changes[key] = next;
      change(changes);
    },
  });
