import type { ProfileChange } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { NameFields } from '../../shared/account/fields';
import { updateProfile } from '../../shared/account/queries';
import { useUser } from '../../shared/account/user';
import { Form, type FormValues } from '../../shared/form/form';
import { LOGOUT_PATH } from '../../shared/lib/paths';
import { deviceTimeZone } from '../../shared/lib/time-zone';
import { AuthCard } from './auth-card';

/** Takes the place of the screen that was asked for, until the account has a name. */
export function NamePage() {
  const client = useQueryClient();
  const user = useUser();

  async function save(value: FormValues) {
    const change: ProfileChange = {
      firstName: value('firstName'),
      lastName: value('lastName') || null,
      // Whoever made the account could not know it.
      ...(user.timeZone === 'UTC' && { timeZone: deviceTimeZone() }),
    };
    await updateProfile(client, change);
  }

  return (
    <AuthCard
      title="What is your name?"
      text="It will be on your certificate. You can change it in your profile."
      footer={
        <>
          Signed in as {user.email}.{' '}
          <a href={LOGOUT_PATH} className="text-link">
            Log out
          </a>
        </>
      }
    >
      <Form submitLabel="Continue" onSubmit={save}>
        <NameFields bind={(name) => ({ defaultValue: user[name] ?? '' })} />
      </Form>
    </AuthCard>
  );
}
