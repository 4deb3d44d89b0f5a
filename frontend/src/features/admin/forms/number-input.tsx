import { Form, Input, type FormItemProps, type InputProps, type InputRef } from 'antd';
import { useEffect, useRef, useState } from 'react';
import { NumberChoices } from '../../../shared/numbers/number-choices';
import type { NumberRule } from '../../../shared/numbers/read-number';
import {
  numberAttributes,
  numberProblem,
  readingNote,
  formatTypedNumber,
  toTypedNumber,
  type TypedNumber,
} from '../../../shared/numbers/typed-number';

interface Props extends Omit<InputProps, 'value' | 'onChange'> {
  rule: NumberRule;
  value?: TypedNumber;
  onChange?: (value: TypedNumber) => void;
}

/** The learner's `NumberField`, in the look of the back office. */
export function NumberInput({ rule, value = null, onChange, ...control }: Props) {
  const input = useRef<InputRef>(null);
  const [typed, setTyped] = useState<{ text: string; value: TypedNumber }>();
  // The text stays as it was typed, until the form is given another value.
  const text = typed?.value === value ? typed.text : formatTypedNumber(value, rule);

  // A rule can change, as a price's does with its currency, and make a wrong text right.
  const reread = typeof value === 'string' ? toTypedNumber(value, rule) : value;
  useEffect(() => {
    if (reread !== value) onChange?.(reread);
  });

  function type(next: string) {
    const read = toTypedNumber(next, rule);
    setTyped({ text: next, value: read });
    onChange?.(read);
  }

  return (
    <div>
      <Input
        {...control}
        {...numberAttributes(rule)}
        ref={input}
        value={text}
        onChange={({ target }) => {
          type(target.value);
        }}
      />
      <div aria-live="polite" className="text-muted">
        {readingNote(text, rule)}
      </div>
      <NumberChoices
        text={text}
        rule={rule}
        onChoose={(choice) => {
          type(choice);
          input.current?.focus();
        }}
      />
    </div>
  );
}

interface ItemProps extends Omit<FormItemProps, 'rules' | 'required' | 'children'> {
  rule: NumberRule;
  optional?: boolean;
  suffix?: string;
}

/** A number in an Ant Design form, which is submitted only with a number that fits the rule. */
export function NumberItem({ rule, optional = false, suffix, ...item }: ItemProps) {
  function validator(_: unknown, value: TypedNumber = null) {
    const problem = numberProblem(value, rule, !optional);
    return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
  }

  return (
    <Form.Item {...item} required={!optional} rules={[{ validator }]}>
      <NumberInput rule={rule} suffix={suffix} />
    </Form.Item>
  );
}
