import type { EmailChange, User } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { BadgeCheck } from 'lucide-react';
import { EmailField, PasswordField } from '../../shared/account/fields';
import { Form, type FormValues } from '../../shared/form/form';
import { Badge } from '../../shared/ui/badge';
import { Panel } from '../../shared/ui/panel';
import { showToast } from '../../shared/ui/toasts';
import { addressToVerify, ResendButton } from './mail-buttons';
import { changeEmail } from './queries';

export function EmailPanel({ user }: { user: User }) {
  const client = useQueryClient();
  const unverified = addressToVerify(user);

  async function save(value: FormValues) {
    const change: EmailChange = {
      email: value('email'),
      currentPassword: value('currentPassword'),
    };
    const saved = await changeEmail(client, change);
    showToast(
      saved.pendingEmail
        ? { title: 'Check your inbox', description: `We sent a link to ${saved.pendingEmail}.` }
        : { title: 'Address unchanged', description: `Your address stays ${saved.email}.` },
    );
  }

  return (
    <Panel title="E-mail">
      <div className="rounded-control bg-canvas p-4">
        {user.formerEmail ? (
          <p className="text-sm">
            The academy was restored from a backup that lacks your latest address, so you get no
            mail. Until you have a new address, you sign in as {user.formerEmail}.
          </p>
        ) : (
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="min-w-0 font-medium">{user.email}</span>
            {user.emailVerified ? (
              <Badge tone="success">
                <BadgeCheck /> Verified
              </Badge>
            ) : (
              <Badge tone="warning">Not verified</Badge>
            )}
          </p>
        )}
        {unverified && (
          <>
            <p className="mt-2 mb-3 text-sm text-muted">
              {user.pendingEmail
                ? `Your address changes to ${user.pendingEmail} when you open the link that we sent there.`
                : 'Open the link that we sent you to verify this address.'}
            </p>
            <ResendButton address={unverified} />
          </>
        )}
      </div>
      <div className="mt-5">
        {user.hasPassword ? (
          <Form inline clears submitLabel="Change e-mail address" onSubmit={save}>
            <EmailField label="New e-mail address" />
            <PasswordField name="currentPassword" label="Your password" />
          </Form>
        ) : (
          <p className="text-sm text-muted">
            {user.formerEmail
              ? 'Ask an admin to set your address.'
              : 'To change your address, first set a password below.'}
          </p>
        )}
      </div>
    </Panel>
  );
}
