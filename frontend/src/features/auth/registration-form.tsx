import type { Registration } from '@academy/api-types';
import type { ReactNode } from 'react';
import { EmailField, NameFields, PasswordField } from '../../shared/account/fields';
import { Form, type FormValues } from '../../shared/form/form';
import { deviceTimeZone } from '../../shared/lib/time-zone';

interface Props {
  submitLabel: string;
  /** What the visitor has already told us. */
  known?: Partial<Record<'firstName' | 'lastName' | 'email', string>>;
  onSubmit: (registration: Registration, value: FormValues) => Promise<unknown>;
  /** Further fields. `onSubmit` reads them with `value`. */
  children?: ReactNode;
}

export function RegistrationForm({ submitLabel, known, onSubmit, children }: Props) {
  return (
    <Form
      submitLabel={submitLabel}
      onSubmit={(value) =>
        onSubmit(
          {
            firstName: value('firstName'),
            lastName: value('lastName') || null,
            email: value('email'),
            password: value('password'),
            timeZone: deviceTimeZone(),
          },
          value,
        )
      }
    >
      <NameFields bind={(name) => ({ defaultValue: known?.[name] })} />
      <EmailField defaultValue={known?.email} />
      <PasswordField isNew />
      {children}
    </Form>
  );
}
