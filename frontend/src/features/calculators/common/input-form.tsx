import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { FieldErrorsContext } from '../../../shared/form/form';
import { Button } from '../../../shared/ui/button';
import type { Problem } from './field-reader';
import { useInputs } from './use-inputs';

interface Props {
  problems: Problem[];
  onCalculated: () => void;
  children: ReactNode;
}

/** Results follow the typing. The button leads to them, or to whatever stands in their way. */
export function InputForm({ problems, onCalculated, children }: Props) {
  const { set, save } = useInputs();
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const shown = problems.filter(({ isMissing }) => wasSubmitted || !isMissing);
  const errors = Object.fromEntries(shown.map(({ field, message }) => [field.name, message]));

  function submit(form: HTMLFormElement) {
    // The messages must be on the page before the focus can go to the first of them.
    flushSync(() => {
      setWasSubmitted(true);
      set({});
    });
    save();
    const invalid = form.querySelector<HTMLElement>('[aria-invalid=true]');
    if (invalid) invalid.focus();
    else onCalculated();
  }

  return (
    <form
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        submit(event.currentTarget);
      }}
    >
      <FieldErrorsContext value={errors}>{children}</FieldErrorsContext>
      <Button type="submit" className="mt-1">
        Calculate
      </Button>
    </form>
  );
}
