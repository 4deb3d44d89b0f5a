import { Radio } from 'antd';
import { useId } from 'react';
import type { FieldsProps } from './field';
import { OptionRows } from './option-rows';

interface Props extends FieldsProps<{ options: string[]; correctAnswer: number }> {
  /** For a form that marks all its other fields as optional. */
  required?: boolean;
}

/** The options of a question that has one right answer. */
export function OptionFields({
  value: { options, correctAnswer },
  problems,
  change,
  required,
}: Props) {
  const group = useId();

  return (
    <OptionRows
      label="Options, with the correct one selected"
      options={options}
      problem={problems.options ?? problems.correctAnswer}
      required={required}
      // Without the correct one, another would become correct unnoticed.
      fixed={correctAnswer}
      before={(index) => (
        <Radio
          name={group}
          aria-label={`Option ${index + 1} is correct`}
          checked={index === correctAnswer}
          onChange={() => {
            change({ correctAnswer: index });
          }}
        />
      )}
      onChange={(next) => {
        change({ options: next });
      }}
      onRemove={(index) => {
        change({
          options: options.toSpliced(index, 1),
          correctAnswer: correctAnswer - (index < correctAnswer ? 1 : 0),
        });
      }}
    />
  );
}
