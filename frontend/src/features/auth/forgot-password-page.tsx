import type { EmailAddress } from '@academy/api-types';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { EmailField } from '../../shared/account/fields';
import { requestPasswordReset } from '../../shared/account/queries';
import { Form } from '../../shared/form/form';
import { withReturnTo } from '../../shared/lib/paths';
import { useReturnTo } from '../../shared/lib/use-return-to';
import { Notice } from '../../shared/ui/notice';
import { AuthCard } from './auth-card';
import { storeReturnTo } from './stored-return-to';

export default function ForgotPasswordPage() {
  const [sentTo, setSentTo] = useState<string | null>(null);
  const returnTo = useReturnTo();

  async function send(address: EmailAddress) {
    setSentTo(null);
    await requestPasswordReset(address.email);
    storeReturnTo(address.email, returnTo);
    setSentTo(address.email);
  }

  return (
    <AuthCard
      title="Reset your password"
      text="Tell us your e-mail address and we will send you a link to choose a new password."
      footer={
        <Link to={withReturnTo('/sign-in', returnTo)} className="text-link">
          Back to sign in
        </Link>
      }
    >
      <Form submitLabel="Send the link" onSubmit={(value) => send({ email: value('email') })}>
        <EmailField />
      </Form>
      {sentTo && (
        <Notice tone="success">
          If <strong>{sentTo}</strong> has an account, a link is on its way. It works once.
        </Notice>
      )}
    </AuthCard>
  );
}
