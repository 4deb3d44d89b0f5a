import { MAX_ANSWER_NUMBER } from '@academy/contracts/answers';
import { useEffect, useState } from 'react';
import type { FieldProps } from '../../../shared/form/field';
import { NumberField } from '../../../shared/numbers/number-field';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { formatTypedNumber, toTypedNumber } from '../../../shared/numbers/typed-number';

const PLAIN: NumberRule = { kind: 'decimal', min: -MAX_ANSWER_NUMBER, max: MAX_ANSWER_NUMBER };

/** A learner may type the unit that the label names, such as the `$` of `$40`. */
function findRule(text: string): NumberRule {
  if (text.includes('%')) return { ...PLAIN, kind: 'percent' };
  return /\p{Sc}/u.test(text) ? { ...PLAIN, kind: 'money' } : PLAIN;
}

/** Null while it is empty, wrong or has two meanings. */
export function readAmount(text: string): number | null {
  const typed = toTypedNumber(text, findRule(text));
  return typeof typed === 'number' ? typed : null;
}

export const writeAmount = (value: string | number | undefined) =>
  formatTypedNumber(value ?? null, PLAIN);

interface Props extends FieldProps {
  text: string;
  onType: (text: string) => void;
}

const PAUSE_MS = 800;

/**
 * It finds fault with a number only after a pause in typing. Doing so as the learner leaves the box
 * would move the page under their tap.
 */
export function AmountField({ text, ...props }: Props) {
  const [paused, setPaused] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setPaused, PAUSE_MS, text);
    return () => {
      clearTimeout(timer);
    };
  }, [text]);

  return (
    <NumberField
      {...props}
      rule={findRule(text)}
      required={text.trim() !== ''}
      text={text}
      settledText={text === paused || readAmount(text) !== null ? text : ''}
    />
  );
}
