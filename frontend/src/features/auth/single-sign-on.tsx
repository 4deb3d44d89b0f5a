import type { SingleSignOnError } from '@academy/contracts';
import { KeyRound } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { apiUrl } from '../../shared/api/api-url';
import { deviceTimeZone } from '../../shared/lib/time-zone';
import { useReturnTo } from '../../shared/lib/use-return-to';
import { useSite } from '../../shared/site/queries';
import { buttonClass } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { OrDivider } from './or-divider';

const FAILURES: Record<SingleSignOnError, string> = {
  sso_failed:
    'Single sign-on did not finish, and nothing has changed. You can try again, or sign in with a password.',
  sso_no_email:
    'Your sign-on provider did not share an e-mail address, and the academy needs one. Ask whoever manages it, or create an account with a password.',
  sso_email_taken:
    'An account with this e-mail address already exists, but the address is not verified on both sides. Sign in with your password. If you have forgotten it, you can reset it below.',
};

export function SingleSignOnFailure() {
  const [params] = useSearchParams();
  const failure = Object.entries(FAILURES).find(([code]) => code === params.get('error'));
  return failure && <Notice tone="danger">{failure[1]}</Notice>;
}

export function SingleSignOn({ hasDivider = true }: { hasDivider?: boolean }) {
  const site = useSite().data;
  const query = { returnTo: useReturnTo(), timeZone: deviceTimeZone() };
  if (!site?.singleSignOn) return null;

  return (
    <>
      {hasDivider && <OrDivider />}
      <a
        href={apiUrl.get('/api/auth/sso', { query })}
        className={buttonClass({ variant: 'secondary' })}
      >
        <KeyRound /> Continue with single sign-on
      </a>
    </>
  );
}
