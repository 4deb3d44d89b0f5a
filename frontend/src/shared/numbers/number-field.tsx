import { use, useEffect, useRef } from 'react';
import { Field, type FieldProps } from '../form/field';
import { FieldErrorsContext } from '../form/form';
import { NumberChoices } from './number-choices';
import type { NumberRule } from './read-number';
import { numberAttributes, numberProblem, readingNote } from './typed-number';

interface Props extends FieldProps {
  rule: NumberRule;
  /** Its `Form` is not sent until it holds a number that fits the rule. */
  required?: boolean;
  text: string;
  /** What the note is about. It may lag behind `text`, so that half a number is not faulted. */
  settledText?: string;
  onType: (text: string) => void;
  /** Gets the answer to "Do you mean…?". */
  onChoose?: (text: string) => void;
}

/**
 * Says how it read a number that is not plain, and asks about one that has two meanings.
 * `toTypedNumber` gives the number in its text.
 */
export function NumberField({
  name,
  label,
  hint,
  help,
  rule,
  required,
  text,
  settledText = text,
  onType,
  onChoose = onType,
}: Props) {
  const input = useRef<HTMLInputElement>(null);
  const errors = use(FieldErrorsContext);
  const problem = required ? numberProblem(text, rule) : undefined;
  const shownProblem = numberProblem(settledText, rule, false);

  useEffect(() => {
    input.current?.setCustomValidity(problem ?? '');
  }, [problem]);

  return (
    <div className="min-w-0">
      <FieldErrorsContext value={shownProblem ? { [name]: shownProblem } : errors}>
        <Field name={name} label={label} help={help} hint={readingNote(settledText, rule) ?? hint}>
          {(control) => (
            <input
              {...control}
              {...numberAttributes(rule)}
              ref={input}
              required={required}
              value={text}
              onChange={(event) => {
                onType(event.target.value);
              }}
            />
          )}
        </Field>
      </FieldErrorsContext>
      <NumberChoices
        text={settledText}
        rule={rule}
        onChoose={(choice) => {
          onChoose(choice);
          input.current?.focus();
        }}
      />
    </div>
  );
}
