import { type Answer, isSameAnswer } from '@academy/contracts/answers';
import { useState } from 'react';

export interface InputProps<Field> {
  field: Field;
  answer: Answer | null;
  onChange: (answer: Answer | null) => void;
}

interface Conversion<Typed> {
  toTyped: (answer: Answer | null) => Typed;
  toAnswer: (typed: Typed) => Answer | null;
}

/**
 * What is in an input, which may be more than its answer: an empty row, or half a number. It follows
 * the answer only when that has been changed from outside.
 */
export function useTyped<Typed>(
  { answer, onChange }: Omit<InputProps<unknown>, 'field'>,
  { toTyped, toAnswer }: Conversion<Typed>,
) {
  const [typed, setTyped] = useState(() => toTyped(answer));
  const [followed, setFollowed] = useState(answer);
  if (!isSameAnswer(answer, followed)) {
    setFollowed(answer);
    if (!isSameAnswer(answer, toAnswer(typed))) setTyped(toTyped(answer));
  }

  function type(next: Typed) {
    setTyped(next);
    onChange(toAnswer(next));
  }
  return [typed, type] as const;
}
