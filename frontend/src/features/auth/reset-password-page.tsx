import { useQueryClient } from '@tanstack/react-query';
import { PasswordField } from '../../shared/account/fields';
import { Form, type FormValues } from '../../shared/form/form';
import { page } from '../../shared/lib/page';
import { ButtonLink } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { AuthCard } from './auth-card';
import { SECOND_STEP_AFTER_RESET_PATH } from './paths';
import { isSecondStepLeft, resetPassword } from './queries';
import { takeReturnTo } from './stored-return-to';
import { useLinkToken } from './use-link-token';

export default function ResetPasswordPage() {
  const client = useQueryClient();
  const link = useLinkToken(
    { title: 'Password changed', description: 'You are signed in.' },
    ({ email }) => takeReturnTo(email),
  );

  async function save(value: FormValues) {
    try {
      await link.redeem((token) => resetPassword(client, { token, password: value('password') }));
    } catch (error) {
      if (!isSecondStepLeft(error)) throw error;
      // A new page, since the reset has ended the sign-in that this one may have.
      page.replaceWith(SECOND_STEP_AFTER_RESET_PATH);
    }
  }

  return (
    <AuthCard title="Choose a new password" text="You will be signed in as soon as it is saved.">
      {link.isUsable ? (
        <Form submitLabel="Save password" onSubmit={save}>
          <PasswordField label="New password" isNew />
        </Form>
      ) : (
        <>
          <Notice tone="danger">This link has expired or has already been used.</Notice>
          <ButtonLink to="/forgot-password">Ask for a new link</ButtonLink>
        </>
      )}
    </AuthCard>
  );
}
