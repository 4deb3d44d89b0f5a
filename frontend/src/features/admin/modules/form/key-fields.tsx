import { Checkbox } from 'antd';
import type { ComponentType } from 'react';
import { TextArea } from '../../forms/text-area';
import { MoveButtons } from '../../ui/move-buttons';
import {
  BLANK_OPTIONS,
  listMatches,
  listRightOptions,
  NUMBER_RULE,
  TOLERANCE_RULE,
  type DraftQuestion,
  type QuestionType,
} from '../draft/draft-question';
import { LinesField, NumberField, TextField } from './controls';
import { bindFields, type FieldsProps } from './field';
import { OptionFields } from './option-fields';
import { OptionRows } from './option-rows';

type Props = FieldsProps<DraftQuestion>;

/** What ties `OptionRows` to a question. */
function bindOptions({ value, problems, change }: Props) {
  const { options = BLANK_OPTIONS } = value;
  return {
    options,
    problem: problems.options ?? problems.correctAnswers ?? problems.matches,
    onChange(next: string[]) {
      change({ options: next });
    },
    onRemove(index: number) {
      change({
        options: options.toSpliced(index, 1),
        matches: listMatches(value).toSpliced(index, 1),
        correctAnswers: listRightOptions(value)
          .filter((each) => each !== index)
          .map((each) => (each > index ? each - 1 : each)),
      });
    },
  };
}

function SingleFields({ value: { options = BLANK_OPTIONS, correctAnswer = 0 }, ...props }: Props) {
  return <OptionFields {...props} value={{ options, correctAnswer }} />;
}

function MultipleFields(props: Props) {
  const right = listRightOptions(props.value);

  return (
    <OptionRows
      {...bindOptions(props)}
      label="Options, with every correct one ticked"
      before={(index) => (
        <Checkbox
          aria-label={`Option ${index + 1} is correct`}
          className="me-2!"
          checked={right.includes(index)}
          onChange={({ target }) => {
            const others = right.filter((each) => each !== index);
            const next = target.checked ? [...others, index].sort((a, b) => a - b) : others;
            props.change({ correctAnswers: next });
          }}
        />
      )}
    />
  );
}

function NumberFields(props: Props) {
  const field = bindFields(props);
  const { correctNumber = null, tolerance = null, unit = null } = props.value;

  return (
    <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-3">
      <NumberField
        label="Correct number"
        rule={NUMBER_RULE}
        {...field('correctNumber')}
        value={correctNumber}
      />
      <NumberField
        optional
        label="Tolerance"
        hint="How far to either side an answer may be."
        rule={TOLERANCE_RULE}
        {...field('tolerance')}
        value={tolerance}
      />
      <TextField
        label="Unit"
        hint="Optional, such as hours or $."
        {...field('unit')}
        value={unit}
      />
    </div>
  );
}

function TextFields(props: Props) {
  return (
    <LinesField
      label="Accepted answers"
      hint="One on each line. Case, accents, spaces and final punctuation are ignored. The first is shown as the right answer."
      {...bindFields(props)('acceptedAnswers')}
      value={props.value.acceptedAnswers ?? []}
    />
  );
}

function OrderingFields(props: Props) {
  const rows = bindOptions(props);
  const { options } = rows;

  return (
    <OptionRows
      {...rows}
      label="Options, in the correct order"
      before={(index) => (
        <MoveButtons
          name={`option ${index + 1}`}
          index={index}
          count={options.length}
          onMove={(to) => {
            rows.onChange(options.toSpliced(index, 1).toSpliced(to, 0, options[index] ?? ''));
          }}
        />
      )}
    />
  );
}

function MatchingFields(props: Props) {
  const matches = listMatches(props.value);

  return (
    <OptionRows
      {...bindOptions(props)}
      label="Options, each with its match"
      beside={(index) => (
        <TextArea
          rows={1}
          aria-label={`Match ${index + 1}`}
          placeholder={`Match ${index + 1}`}
          value={matches[index]}
          onChange={({ target }) => {
            props.change({ matches: matches.with(index, target.value) });
          }}
        />
      )}
    />
  );
}

/** The fields in which each type of question gets its options and its key. */
export const KEY_FIELDS: Record<QuestionType, ComponentType<Props>> = {
  single: SingleFields,
  multiple: MultipleFields,
  number: NumberFields,
  text: TextFields,
  ordering: OrderingFields,
  matching: MatchingFields,
};
