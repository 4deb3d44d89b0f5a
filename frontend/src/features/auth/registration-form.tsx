import type { Registration } from '@academy/contracts';
import { EmailField, NameFields, PasswordField } from '../../shared/account/fields';
import { Form } from '../../shared/form/form';
import { deviceTimeZone } from '../../shared/lib/time-zone';

interface Props {
  submitLabel: string;
  onSubmit: (registration: Registration) => Promise<void>;
}

export function RegistrationForm({ submitLabel, onSubmit }: Props) {
  return (
    <Form
      submitLabel={submitLabel}
      onSubmit={(value) =>
        onSubmit({
          firstName: value('firstName'),
          lastName: value('lastName') || null,
          email: value('email'),
          password: value('password'),
          timeZone: deviceTimeZone(),
        })
      }
    >
      <NameFields />
      <EmailField />
      <PasswordField isNew />
    </Form>
  );
}
