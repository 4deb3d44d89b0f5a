import { useQueryClient } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { withReturnTo } from '../../shared/lib/paths';
import { answersKeptFor } from '../../shared/onboarding/stored-answers';
import { Waiting } from '../../shared/ui/waiting';
import { AuthCard } from './auth-card';
import { register } from './queries';
import { RegistrationForm } from './registration-form';
import { useReturnTo } from './return-to';
import { SingleSignOn } from './single-sign-on';
import { useArrival } from './use-sign-up-prompt';

export function RegisterPage() {
  const client = useQueryClient();
  const returnTo = useReturnTo();
  const { isKnown, arrival } = useArrival();
  if (!isKnown) return <Waiting>Loading...</Waiting>;

  const answers = answersKeptFor(null);
  const known = { ...answers, email: arrival?.email ?? answers?.email };

  return (
    <AuthCard
      title="Create your account"
      text={
        arrival
          ? `${arrival.title}. ${arrival.text}`
          : 'It is free, and keeps your place on every device.'
      }
      footer={
        <>
          Already have an account?{' '}
          <Link to={withReturnTo('/sign-in', returnTo)} className="text-link">
            Sign In
          </Link>
        </>
      }
    >
      <RegistrationForm
        submitLabel="Create account"
        known={known}
        onSubmit={(registration) => register(client, registration)}
      />
      <SingleSignOn />
    </AuthCard>
  );
}
