import { Form } from 'antd';
import { useState } from 'react';
import { isSame } from '../editing/form-values';
import { TextArea } from '../forms/text-area';

interface Props {
  name: string[];
  label: string;
  hint?: string;
}

/** A list of texts, one on each line. */
export function LinesItem({ name, label, hint }: Props) {
  return (
    <Form.Item name={name} label={label} extra={hint} rules={[{ required: false, type: 'array' }]}>
      <LinesInput />
    </Form.Item>
  );
}

const toLines = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

interface InputProps {
  id?: string;
  value?: string[];
  onChange?: (lines: string[]) => void;
}

function LinesInput({ value = [], onChange, ...props }: InputProps) {
  // The list has no blank lines or loose spaces, but they must stay while someone is typing.
  const [typed, setTyped] = useState('');

  return (
    <TextArea
      {...props}
      rows={3}
      maxRows={24}
      value={isSame(toLines(typed), value) ? typed : value.join('\n')}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(toLines(target.value));
      }}
    />
  );
}
