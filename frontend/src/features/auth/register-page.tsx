import { useQueryClient } from '@tanstack/react-query';
import { Link } from 'react-router-dom';
import { withReturnTo } from '../../shared/lib/paths';
import { useReturnTo } from '../../shared/lib/use-return-to';
import { readStoredAnswers } from '../../shared/onboarding/stored-answers';
import { Waiting } from '../../shared/ui/waiting';
import { AuthCard } from './auth-card';
import { register } from './queries';
import { RegistrationForm } from './registration-form';
import { SingleSignOn } from './single-sign-on';
import { useSignUpPrompt } from './use-sign-up-prompt';

export default function RegisterPage() {
  const client = useQueryClient();
  const returnTo = useReturnTo();
  const { isKnown, prompt } = useSignUpPrompt();
  if (!isKnown) return <Waiting>Loading...</Waiting>;

  const answers = readStoredAnswers(null);
  const known = { ...answers, email: prompt?.email ?? answers?.email };

  return (
    <AuthCard
      title="Create your account"
      text={
        prompt
          ? `${prompt.title}. ${prompt.text}`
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
