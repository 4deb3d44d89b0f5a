import type { PasswordProof } from '@academy/api-types';
import type { ReactNode } from 'react';
import { PasswordField } from '../../shared/account/fields';
import { useUser } from '../../shared/account/user';
import { Form, type FormValues } from '../../shared/form/form';

interface Props {
  submitLabel: string;
  onSubmit: (proof: PasswordProof, value: FormValues) => Promise<unknown>;
  /** Fields that come before the password. */
  children?: ReactNode;
}

/** Asks for the password before a change that someone at an unattended device must not make. */
export function PasswordProofForm({ submitLabel, onSubmit, children }: Props) {
  const { email, formerEmail } = useUser();

  return (
    <Form
      submitLabel={submitLabel}
      onSubmit={(value) => onSubmit({ currentPassword: value('currentPassword') }, value)}
    >
      {children}
      <PasswordField name="currentPassword" label="Confirm with your password" />
      {/* For password managers. It comes last, since a dialog focuses its first input. */}
      <input hidden readOnly autoComplete="username" value={formerEmail ?? email} />
    </Form>
  );
}
