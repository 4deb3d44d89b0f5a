import { useQuery } from '@tanstack/react-query';
import { BellOff, MailX } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { loginPath } from '../../shared/lib/paths';
import { STUDY_PLAN } from '../../shared/study-plan/paths';
import { buttonClass, ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Waiting } from '../../shared/ui/waiting';
import { unsubscribeQuery } from './queries';

const DONE = {
  icon: BellOff,
  tone: 'success',
  title: 'You are unsubscribed',
  text: 'We will send you no more study reminders. You can turn them on again in your study plan.',
} as const;

const REFUSED = {
  icon: MailX,
  tone: 'warning',
  title: 'This link does not work',
  text: 'Part of it may be missing. You can also turn reminders off in your study plan.',
} as const;

export default function UnsubscribePage() {
  const [params] = useSearchParams();
  const token = params.get('token') ?? '';

  const accepted = useQuery(unsubscribeQuery(token));

  return (
    <>
      <PageTitle>Unsubscribe</PageTitle>
      <Loaded
        load={accepted}
        what="your link"
        heading="h1"
        placeholder={<Waiting>Turning your reminders off...</Waiting>}
      >
        {(isAccepted) => (
          <Message heading="h1" {...(isAccepted ? DONE : REFUSED)}>
            <StudyPlanLink />
          </Message>
        )}
      </Loaded>
    </>
  );
}

function StudyPlanLink() {
  return useOptionalUser() ? (
    <ButtonLink to={STUDY_PLAN} variant="secondary">
      Open your study plan
    </ButtonLink>
  ) : (
    <a href={loginPath(STUDY_PLAN.pathname)} className={buttonClass({ variant: 'secondary' })}>
      Sign in to your study plan
    </a>
  );
}
