import { useQueryClient } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { Link } from 'react-router-dom';
import { EmailField, PasswordField } from '../../shared/account/fields';
import { Form } from '../../shared/form/form';
import { withReturnTo } from '../../shared/lib/paths';
import { ButtonLink } from '../../shared/ui/button';
import { Waiting } from '../../shared/ui/waiting';
import { AuthCard } from './auth-card';
import { signIn } from './queries';
import { useReturnTo } from './return-to';
import { SingleSignOn, SingleSignOnFailure } from './single-sign-on';
import { useSignUpPrompt } from './use-sign-up-prompt';

export function SignInPage() {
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
  const returnTo = useReturnTo();

  return (
    <>
      <SingleSignOnFailure />
      <Form
        submitLabel="Sign In"
        inline={isSecondChoice}
        onSubmit={(value) => signIn(client, { email: value('email'), password: value('password') })}
      >
        <EmailField />
        <PasswordField />
        <Link
          to={withReturnTo('/forgot-password', returnTo)}
          className="text-link justify-self-start text-sm"
        >
          Forgot your password?
        </Link>
      </Form>
      <SingleSignOn />
    </>
  );
}
