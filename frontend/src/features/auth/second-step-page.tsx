import type { User } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Link, Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { withReturnTo } from '../../shared/lib/paths';
import { useReturnTo } from '../../shared/lib/use-return-to';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Notice } from '../../shared/ui/notice';
import { Waiting } from '../../shared/ui/waiting';
import { AuthCard } from './auth-card';
import { secondStepQuery } from './queries';
import { SecondStepMethods } from './second-step-methods';
import { takeReturnTo } from './stored-return-to';

const TITLE = 'Confirm that it is you';

export default function SecondStepPage() {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const returnTo = useReturnTo();
  const user = useOptionalUser();
  const load = useQuery(secondStepQuery);
  const isAfterReset = params.get('after') === 'reset';
  const signInPath = withReturnTo('/sign-in', returnTo);

  function goOn({ email }: User) {
    void navigate(isAfterReset ? takeReturnTo(email) : returnTo, { replace: true });
  }

  if (load.data === null) {
    if (user) return <Navigate to={returnTo} replace />;
    return (
      <AuthCard title={TITLE} text="This sign-in has run out of time.">
        <ButtonLink to={signInPath} replace>
          Sign in again
        </ButtonLink>
      </AuthCard>
    );
  }

  return (
    <AuthCard
      title={TITLE}
      text="Your account has two-step sign-in, so one step is left."
      footer={
        <Link to={signInPath} replace className="text-link">
          Back to sign in
        </Link>
      }
    >
      {isAfterReset && <Notice tone="success">Your new password is saved.</Notice>}
      <Loaded load={load} what="your sign-in" placeholder={<Waiting>Loading...</Waiting>}>
        {(step) =>
          step && (
            <SecondStepMethods {...step} onSignedIn={goOn} onExpired={() => void load.refetch()} />
          )
        }
      </Loaded>
    </AuthCard>
  );
}
