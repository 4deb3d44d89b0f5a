import { Link } from 'react-router-dom';
import { EmailField, PasswordField } from '../../shared/account/fields';
import { Form } from '../../shared/form/form';
import { withReturnTo } from '../../shared/lib/paths';
import { AuthCard } from './auth-card';
import { useReturnTo } from './return-to';
import { SingleSignOn, SingleSignOnFailure } from './single-sign-on';
import { useSignIn } from './use-sign-in';

export function SignInPage() {
  const signIn = useSignIn('login');
  const returnTo = useReturnTo();

  return (
    <AuthCard
      title="Sign in"
      text="Welcome back. Pick up where you left off."
      footer={
        <>
          New here?{' '}
          <Link to={withReturnTo('/register', returnTo)} className="text-link">
            Create an account
          </Link>
        </>
      }
    >
      <SingleSignOnFailure />
      <Form
        submitLabel="Sign In"
        onSubmit={(value) => signIn({ email: value('email'), password: value('password') })}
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
    </AuthCard>
  );
}
