import type { FieldErrors } from '@academy/api-types';
import { use, useEffect, useState } from 'react';
import { FieldErrorsContext } from '../../../shared/form/form';
import { NumberField } from '../../../shared/numbers/number-field';
import { writeNumber } from '../../../shared/numbers/read-number';
import type { FigureSpec } from './read-figures';

/** Spares half a number a complaint. */
const PAUSE_MS = 400;

/** A `NumberField` that keeps its own text, as the other fields of a `Form` do. */
export function FigureField({
  spec,
  initial = null,
}: {
  spec: FigureSpec;
  initial?: number | null;
}) {
  const [text, setText] = useState(initial === null ? '' : writeNumber(initial, spec.rule));
  const [settled, setSettled] = useState(text);
  const errors = use(FieldErrorsContext);
  const [outdated, setOutdated] = useState<FieldErrors>();

  useEffect(() => {
    const timer = setTimeout(() => {
      setSettled(text);
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [text]);

  function type(newText: string) {
    setText(newText);
    setOutdated(errors);
  }

  return (
    <FieldErrorsContext value={errors === outdated ? {} : errors}>
      <NumberField
        {...spec}
        text={text}
        settledText={settled}
        onType={type}
        onChoose={(choice) => {
          type(choice);
          setSettled(choice);
        }}
      />
    </FieldErrorsContext>
  );
}
