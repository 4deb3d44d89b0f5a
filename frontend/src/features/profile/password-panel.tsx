import type { PasswordChange, User } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { PasswordField } from '../../shared/account/fields';
import { Form, type FormValues } from '../../shared/form/form';
import { Panel } from '../../shared/ui/panel';
import { showToast } from '../../shared/ui/toasts';
import { SetPasswordButton } from './mail-buttons';
import { changePassword } from './queries';

export function PasswordPanel({ user }: { user: User }) {
  const client = useQueryClient();

  async function save(value: FormValues) {
    const change: PasswordChange = {
      currentPassword: value('currentPassword'),
      newPassword: value('newPassword'),
    };
    await changePassword(client, change);
    showToast({ title: 'Password changed' });
  }

  return (
    <Panel title="Password">
      {user.hasPassword ? (
        <Form inline clears submitLabel="Change password" onSubmit={save}>
          {/* Tells a password manager which of its entries to update. */}
          <input hidden readOnly autoComplete="username" value={user.formerEmail ?? user.email} />
          <PasswordField name="currentPassword" label="Current password" />
          <PasswordField name="newPassword" label="New password" isNew />
        </Form>
      ) : (
        <NoPassword user={user} />
      )}
    </Panel>
  );
}

function NoPassword({ user }: { user: User }) {
  if (user.formerEmail)
    return (
      <p className="text-sm text-muted">You can choose a password once you have an address.</p>
    );

  return (
    <>
      <p className="mb-4 text-sm text-muted">
        You use single sign-on and have no password here. We can e-mail you a link to set one.
      </p>
      <SetPasswordButton address={user.email} />
    </>
  );
}
