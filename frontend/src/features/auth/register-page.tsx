import { Link } from 'react-router-dom';
import { withReturnTo } from '../../shared/lib/paths';
import { AuthCard } from './auth-card';
import { RegistrationForm } from './registration-form';
import { useReturnTo } from './return-to';
import { SingleSignOn } from './single-sign-on';
import { useSignIn } from './use-sign-in';

export function RegisterPage() {
  const register = useSignIn('register');
  const returnTo = useReturnTo();

  return (
    <AuthCard
      title="Create your account"
      text="It is free, and keeps your place on every device."
      footer={
        <>
          Already have an account?{' '}
          <Link to={withReturnTo('/sign-in', returnTo)} className="text-link">
            Sign In
          </Link>
        </>
      }
    >
      <RegistrationForm submitLabel="Create account" onSubmit={register} />
      <SingleSignOn />
    </AuthCard>
  );
}
