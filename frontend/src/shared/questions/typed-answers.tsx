import type { QuestionAnswer } from '@academy/api-types';
import { MAX_ANSWER_LENGTH, MAX_QUESTION_NUMBER } from '@academy/contracts/questions';
import { useState } from 'react';
import { TextField } from '../form/field';
import { NumberField } from '../numbers/number-field';
import type { NumberRule } from '../numbers/read-number';
import { formatTypedNumber, toTypedNumber } from '../numbers/typed-number';
import type { AnswerProps } from './answer-props';
import { useSettled } from './use-settled';

const ANY_NUMBER: NumberRule = {
  kind: 'decimal',
  min: -MAX_QUESTION_NUMBER,
  max: MAX_QUESTION_NUMBER,
};

/** The text stays as it was typed, until the field is given another answer. */
function useTypedText(
  { answer, onAnswer }: AnswerProps,
  read: (text: string) => QuestionAnswer | null,
  written: string,
) {
  const [typed, setTyped] = useState<string>();
  function type(text: string) {
    setTyped(text);
    onAnswer(read(text));
  }
  return [typed !== undefined && read(typed) === answer ? typed : written, type] as const;
}

/** People type the unit too, as in "$60" or "7 hours". */
function withoutUnit(text: string, unit = ''): string {
  const at = unit ? text.toLowerCase().indexOf(unit.toLowerCase()) : -1;
  const isBetweenDigits = /\d/.test(text.slice(0, at)) && /\d/.test(text.slice(at + unit.length));
  return at < 0 || isBetweenDigits ? text : text.slice(0, at) + text.slice(at + unit.length);
}

export function NumberAnswer(props: AnswerProps) {
  const { question, answer } = props;
  const { unit } = question;

  function read(typed: string) {
    const value = toTypedNumber(withoutUnit(typed, unit), ANY_NUMBER);
    return typeof value === 'number' ? value : null;
  }
  const written = typeof answer === 'number' ? formatTypedNumber(answer, ANY_NUMBER) : '';
  const [text, type] = useTypedText(props, read, written);
  const settledText = useSettled(text);

  return (
    <div className="max-w-xs">
      <NumberField
        name="number"
        label={unit ? `Your answer (${unit})` : 'Your answer'}
        rule={ANY_NUMBER}
        text={text}
        settledText={withoutUnit(answer === null ? settledText : text, unit)}
        onType={type}
      />
    </div>
  );
}

export function TextAnswer(props: AnswerProps) {
  const written = typeof props.answer === 'string' ? props.answer : '';
  const [text, type] = useTypedText(props, (typed) => typed.trim() || null, written);

  return (
    <TextField
      name="text"
      label="Your answer"
      dir="auto"
      autoComplete="off"
      maxLength={MAX_ANSWER_LENGTH}
      value={text}
      onChange={({ target }) => {
        type(target.value);
      }}
    />
  );
}
