import clsx from 'clsx';
import { ChevronDown } from 'lucide-react';
import { use, useId, type ComponentProps, type ReactNode } from 'react';
import { FieldErrorsContext } from './form';

const CONTROL =
  'h-11 w-full rounded-control border border-line-strong bg-surface px-3 text-base focus-visible:outline-offset-0 aria-invalid:border-danger';

export interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** What to write. It stands above the control, where a phone's keyboard does not cover it. */
  help?: string;
}

type Control = Pick<
  ComponentProps<'input'>,
  'id' | 'name' | 'className' | 'aria-invalid' | 'aria-describedby'
>;

/** Ties a control to its label, and to its hint or the error that takes the hint's place. */
export function Field({
  name,
  label,
  hint,
  help,
  children,
}: FieldProps & { children: (control: Control) => ReactNode }) {
  const id = useId();
  const error = use(FieldErrorsContext)[name];
  const note = error ?? hint;

  return (
    <div className="min-w-0">
      <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
        {label}
      </label>
      {help && (
        <p id={`${id}-help`} className="-mt-1 mb-2 text-sm text-muted">
          {help}
        </p>
      )}
      {children({
        id,
        name,
        className: CONTROL,
        'aria-invalid': error !== undefined,
        'aria-describedby': clsx(help && `${id}-help`, note && `${id}-note`) || undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={`mt-1.5 text-sm ${error ? 'text-danger' : 'text-muted'}`}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ name, label, hint, ...input }: FieldProps & ComponentProps<'input'>) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => <input {...input} {...control} />}
    </Field>
  );
}

export function TextAreaField({
  name,
  label,
  hint,
  ...area
}: FieldProps & ComponentProps<'textarea'>) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => (
        <textarea
          {...area}
          {...control}
          className={clsx(control.className, 'block min-h-24 py-2')}
        />
      )}
    </Field>
  );
}

export function SelectField({
  name,
  label,
  hint,
  ...select
}: FieldProps & ComponentProps<'select'>) {
  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => (
        <div className="relative">
          <select
            {...select}
            {...control}
            className={clsx(control.className, 'appearance-none pr-11')}
          />
          <ChevronDown className="pointer-events-none absolute top-3.5 right-3.5 size-4 text-muted" />
        </div>
      )}
    </Field>
  );
}
