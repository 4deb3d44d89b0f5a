import { PasswordField } from '../../shared/account/fields';
import { Form } from '../../shared/form/form';
import { ButtonLink } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { takeReturnTo } from './stored-return-to';
import { AuthCard } from './auth-card';
import { useLinkToken } from './use-link-token';
import { useSignIn } from './queries';

export function ResetPasswordPage() {
  const reset = useSignIn('reset-password');
  const link = useLinkToken(
    { title: 'Password changed', description: 'You are signed in.' },
    ({ email }) => takeReturnTo(email),
  );

  return (
    <AuthCard title="Choose a new password" text="You will be signed in as soon as it is saved.">
      {link.isUsable ? (
        <Form
          submitLabel="Save password"
          onSubmit={(value) => link.spend((token) => reset({ token, password: value('password') }))}
        >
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
