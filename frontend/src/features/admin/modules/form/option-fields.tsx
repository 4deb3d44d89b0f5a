import type { Question } from '@academy/api-types';
import type { MAX_OPTIONS } from '@academy/contracts';
import { Button, Form, Radio } from 'antd';
import { Plus, X } from 'lucide-react';
import { useId } from 'react';
import { TextArea } from '../../forms/text-area';
import type { FieldsProps } from './field';

const MIN_OPTION_COUNT = 2;
const MAX_OPTION_COUNT: typeof MAX_OPTIONS = 6;

interface Props extends FieldsProps<Pick<Question, 'options' | 'correctAnswer'>> {
  /** For a form that marks all its other fields as optional. */
  required?: boolean;
}

export function OptionFields({
  value: { options, correctAnswer },
  problems,
  change,
  required,
}: Props) {
  const group = useId();
  const problem = problems.options ?? problems.correctAnswer;

  function remove(index: number) {
    change({
      options: options.toSpliced(index, 1),
      correctAnswer: correctAnswer - (index < correctAnswer ? 1 : 0),
    });
  }

  return (
    <Form.Item
      label="Options, with the correct one selected"
      required={required}
      help={problem}
      validateStatus={problem ? 'error' : ''}
    >
      <div className="grid grid-cols-1 justify-items-start gap-2">
        {options.map((option, index) => (
          <div key={index} className="flex w-full items-center gap-1">
            <Radio
              name={group}
              aria-label={`Option ${index + 1} is correct`}
              checked={index === correctAnswer}
              onChange={() => {
                change({ correctAnswer: index });
              }}
            />
            <TextArea
              rows={1}
              aria-label={`Option ${index + 1}`}
              placeholder={`Option ${index + 1}`}
              value={option}
              onChange={({ target }) => {
                change({ options: options.with(index, target.value) });
              }}
            />
            <Button
              type="text"
              className="shrink-0"
              aria-label={`Remove option ${index + 1}`}
              // Without the correct one, another would become correct unnoticed.
              disabled={options.length <= MIN_OPTION_COUNT || index === correctAnswer}
              icon={<X size={16} />}
              onClick={() => {
                remove(index);
              }}
            />
          </div>
        ))}
        <Button
          size="small"
          icon={<Plus size={14} />}
          disabled={options.length >= MAX_OPTION_COUNT}
          onClick={() => {
            change({ options: [...options, ''] });
          }}
        >
          Add option
        </Button>
      </div>
    </Form.Item>
  );
}
