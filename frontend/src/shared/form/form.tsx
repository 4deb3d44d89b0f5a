import type { FieldErrors } from '@academy/api-types';
import { createContext, useEffect, useRef, useState, type ReactNode } from 'react';
import { explain, toFieldErrors } from '../api/errors';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { findProblems } from './validity';

/** Gives the text in the field of that name. */
export type FormValues = (name: string) => string;

export const FieldErrorsContext = createContext<FieldErrors>({});

interface Props {
  onSubmit: (value: FormValues) => Promise<unknown>;
  submitLabel: string;
  /** Takes the label's place while the form is being sent. */
  busyLabel?: string;
  /** The form is one of several on its screen: it has a modest button. */
  inline?: boolean;
  /** Empties the fields after a success. */
  clears?: boolean;
  children: ReactNode;
}

interface Failure {
  fields: FieldErrors;
  message?: string;
}

export function Form({ onSubmit, submitLabel, busyLabel, inline, clears, children }: Props) {
  const element = useRef<HTMLFormElement>(null);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  useEffect(() => {
    const invalid = failure && element.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
  }, [failure]);

  async function submit(form: HTMLFormElement) {
    const problems = findProblems(form);
    if (Object.keys(problems).length > 0) {
      setFailure({ fields: problems });
      return;
    }

    const data = new FormData(form);
    setFailure(null);
    setBusy(true);
    try {
      await onSubmit((name) => (data.get(name) as string | null) ?? '');
      if (clears) form.reset();
    } catch (error) {
      const fields = toFieldErrors(error);
      const isBesideField = Object.keys(fields).some((name) => data.has(name));
      setFailure({ fields, message: isBesideField ? undefined : explain(error) });
    } finally {
      setBusy(false);
    }
  }

  return (
    <form
      ref={element}
      noValidate
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      <FieldErrorsContext value={failure?.fields ?? {}}>{children}</FieldErrorsContext>
      {failure?.message && <Notice tone="danger">{failure.message}</Notice>}
      <Button
        type="submit"
        busy={busy}
        variant={inline ? 'secondary' : 'primary'}
        className={inline ? 'mt-1 sm:justify-self-start' : 'mt-1'}
      >
        {busy && busyLabel ? busyLabel : submitLabel}
      </Button>
    </form>
  );
}
