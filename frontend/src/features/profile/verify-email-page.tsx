import { useQuery } from '@tanstack/react-query';
import { MailCheck, MailX } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { useUser } from '../../shared/account/user';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { addressToVerify, ResendButton } from './mail-buttons';
import { ADDRESS_TAKEN, verifyEmailQuery } from './queries';

export default function VerifyEmailPage() {
  const [params] = useSearchParams();
  const token = params.get('token') ?? '';

  const outcome = useQuery(verifyEmailQuery(token));

  return (
    <>
      <PageTitle>Verify your address</PageTitle>
      <Loaded
        load={outcome}
        what="your link"
        heading="h1"
        placeholder={
          <p role="status" className="py-24 text-center text-muted">
            Checking your link...
          </p>
        }
      >
        {({ refusal }) => (refusal ? <Refused reason={refusal} /> : <Verified />)}
      </Loaded>
    </>
  );
}

function Verified() {
  return (
    <Message
      icon={MailCheck}
      tone="success"
      heading="h1"
      title="Your address is verified"
      text={`We will write to you at ${useUser().email}.`}
    >
      <ButtonLink to="/">Go to your dashboard</ButtonLink>
    </Message>
  );
}

function Refused({ reason }: { reason: string }) {
  const user = useUser();
  const unverified = addressToVerify(user);
  const signedInAs = `You are signed in as ${user.email}.`;
  const subject = user.pendingEmail ? `Your new address, ${user.pendingEmail},` : 'That address';
  const waiting = unverified ? ` ${subject} has yet to be confirmed.` : '';

  return (
    <Message
      icon={MailX}
      tone="warning"
      heading="h1"
      title="This link does not work"
      text={`${reason} ${signedInAs}${waiting}`}
    >
      {unverified && reason !== ADDRESS_TAKEN && <ResendButton address={unverified} />}
      <ButtonLink to="/profile" variant="secondary" size="small">
        Go to your profile
      </ButtonLink>
    </Message>
  );
}
