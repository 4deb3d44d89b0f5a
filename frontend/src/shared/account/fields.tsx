import clsx from 'clsx';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { EMAIL_INPUT } from '../form/email-input';
import { Field, TextField } from '../form/field';

const MIN_PASSWORD_LENGTH = 8;

interface NameProps {
  /** Gives a field its text and its change handler. Without it the fields start empty. */
  bind?: (
    name: 'firstName' | 'lastName',
  ) => Pick<ComponentProps<'input'>, 'value' | 'defaultValue' | 'onChange'>;
}

export function NameFields({ bind }: NameProps) {
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      <TextField
        name="firstName"
        label="First name"
        autoComplete="given-name"
        {...bind?.('firstName')}
        required
      />
      <TextField
        name="lastName"
        label="Last name (optional)"
        autoComplete="family-name"
        {...bind?.('lastName')}
      />
    </div>
  );
}

interface EmailProps extends Pick<ComponentProps<'input'>, 'value' | 'onChange' | 'onBlur'> {
  label?: string;
  hint?: string;
  defaultValue?: string;
}

export function EmailField({ label = 'E-mail address', ...rest }: EmailProps) {
  return (
    <TextField
      {...rest}
      name="email"
      label={label}
      {...EMAIL_INPUT}
      autoComplete="email"
      required
    />
  );
}

/** The six digits of an authenticator app, as people type or paste them. */
export function AppCodeField() {
  return (
    <TextField
      name="code"
      label="Code from your app"
      hint="Six digits, which change every 30 seconds."
      inputMode="numeric"
      autoComplete="one-time-code"
      autoFocus
      required
    />
  );
}

interface PasswordProps {
  name?: string;
  label?: string;
  /** The user is choosing it, not recalling it. */
  isNew?: boolean;
}

export function PasswordField({ name = 'password', label = 'Password', isNew }: PasswordProps) {
  const [shown, setShown] = useState(false);
  const Icon = shown ? EyeOff : Eye;
  const hint = isNew ? `At least ${MIN_PASSWORD_LENGTH} characters.` : undefined;

  return (
    <Field name={name} label={label} hint={hint}>
      {(control) => (
        <div className="relative">
          <input
            {...control}
            className={clsx(control.className, 'pr-11')}
            type={shown ? 'text' : 'password'}
            autoComplete={isNew ? 'new-password' : 'current-password'}
            autoCapitalize="none"
            spellCheck={false}
            minLength={isNew ? MIN_PASSWORD_LENGTH : undefined}
            required
          />
          <button
            type="button"
            aria-pressed={shown}
            className="absolute top-0 right-0 grid size-11 place-items-center rounded-control text-muted hover:text-ink"
            onClick={() => {
              setShown(!shown);
            }}
          >
            <Icon className="size-4" />
            <span className="sr-only">Show {label.toLowerCase()}</span>
          </button>
        </div>
      )}
    </Field>
  );
}
