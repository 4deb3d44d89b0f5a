import { useQueryClient } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { Link, useNavigate } from 'react-router-dom';
import { EmailField, PasswordField } from '../../shared/account/fields';
import { usePasskeyObstacle } from '../../shared/account/passkeys';
import { Form, type FormValues } from '../../shared/form/form';
import { withReturnTo } from '../../shared/lib/paths';
import { useReturnTo } from '../../shared/lib/use-return-to';
import { ButtonLink } from '../../shared/ui/button';
import { Waiting } from '../../shared/ui/waiting';
import { AuthCard } from './auth-card';
import { OrDivider } from './or-divider';
import { PasskeyButton } from './passkey-button';
import { SECOND_STEP_PATH } from './paths';
import { isSecondStepLeft, signIn } from './queries';
import { SingleSignOn, SingleSignOnFailure } from './single-sign-on';
import { useSignUpPrompt } from './use-sign-up-prompt';

export default function SignInPage() {
  const { isKnown, prompt } = useSignUpPrompt();
  const returnTo = useReturnTo();
  const registerPath = withReturnTo('/register', returnTo);
  if (!isKnown) return <Waiting>Loading...</Waiting>;

  if (prompt) {
    return (
      <AuthCard title={prompt.title} text={prompt.text}>
        <ButtonLink to={registerPath} size="large">
          Create an account <ArrowRight />
        </ButtonLink>
        <h2 className="mt-2 border-t pt-6">Already have an account?</h2>
        <SignInForm isSecondChoice />
      </AuthCard>
    );
  }

  return (
    <AuthCard
      title="Sign in"
      text={
        returnTo === '/'
          ? 'Welcome back. Pick up where you left off.'
          : 'Sign in to open that page, and we will take you straight to it.'
      }
      footer={
        <>
          New here?{' '}
          <Link to={registerPath} className="text-link">
            Create an account
          </Link>
        </>
      }
    >
      <SignInForm />
    </AuthCard>
  );
}

function SignInForm({ isSecondChoice }: { isSecondChoice?: boolean }) {
  const client = useQueryClient();
  const navigate = useNavigate();
  const returnTo = useReturnTo();
  const canUsePasskey = usePasskeyObstacle() === null;

  async function submit(value: FormValues) {
    try {
      await signIn(client, { email: value('email'), password: value('password') });
    } catch (error) {
      if (!isSecondStepLeft(error)) throw error;
      await navigate(withReturnTo(SECOND_STEP_PATH, returnTo), { replace: true });
    }
  }

  return (
    <>
      <SingleSignOnFailure />
      <Form submitLabel="Sign In" inline={isSecondChoice} onSubmit={submit}>
        <EmailField />
        <PasswordField />
        <Link
          to={withReturnTo('/forgot-password', returnTo)}
          className="text-link justify-self-start text-sm"
        >
          Forgot your password?
        </Link>
      </Form>
      {canUsePasskey && (
        <>
          <OrDivider />
          <PasskeyButton />
        </>
      )}
      <SingleSignOn hasDivider={!canUsePasskey} />
    </>
  );
}
