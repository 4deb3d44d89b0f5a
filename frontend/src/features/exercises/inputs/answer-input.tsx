import type { ExerciseField } from '@academy/api-types';
import { MAX_ANSWER_CHARACTERS } from '@academy/contracts/answers';
import { Field } from '../../../shared/form/field';
import { GrowingText } from '../../../shared/form/growing-text';
import { AmountField, readAmount, writeAmount } from './amount';
import { FieldGroup, toFieldProps } from './field-group';
import { TableInput } from './table-input';
import { type InputProps, useTyped } from './use-typed';

type Props = InputProps<ExerciseField>;

export function AnswerInput(props: Props) {
  const Input = { text: TextInput, number: NumberInput, choice: ChoiceInput, table: TableInput }[
    props.field.type
  ];
  return <Input {...props} />;
}

function TextInput({ field, ...props }: Props) {
  const [text, type] = useTyped(props, {
    toTyped: (answer) => (Array.isArray(answer) ? '' : String(answer ?? '')),
    toAnswer: (typed) => typed.toWellFormed(),
  });
  const excess = text.length - MAX_ANSWER_CHARACTERS;

  return (
    <Field
      {...toFieldProps(field)}
      hint={excess > 0 ? `This is ${excess} characters too long.` : undefined}
    >
      {(control) => (
        <GrowingText
          {...control}
          value={text}
          onChange={(event) => {
            type(event.target.value);
          }}
        />
      )}
    </Field>
  );
}

function NumberInput({ field, ...props }: Props) {
  const [text, type] = useTyped(props, {
    toTyped: (answer) => (Array.isArray(answer) ? '' : writeAmount(answer ?? undefined)),
    toAnswer: readAmount,
  });
  return <AmountField {...toFieldProps(field)} text={text} onType={type} />;
}

function ChoiceInput({ field, answer, onChange }: Props) {
  const { name } = toFieldProps(field);
  return (
    <FieldGroup field={field}>
      {field.options?.map((option) => (
        <label
          key={option}
          className="flex min-h-11 items-center gap-3 rounded-control border border-line-strong bg-surface px-3 py-2 has-checked:border-brand has-checked:bg-brand-soft"
        >
          <input
            type="radio"
            name={name}
            checked={answer === option}
            className="size-4 shrink-0 accent-brand"
            onChange={() => {
              onChange(option);
            }}
          />
          <bdi>{option}</bdi>
        </label>
      ))}
      {field.optional && answer !== null && (
        <button
          type="button"
          className="min-h-9 justify-self-start text-sm text-link"
          onClick={() => {
            onChange(null);
          }}
        >
          Clear the choice
        </button>
      )}
    </FieldGroup>
  );
}
