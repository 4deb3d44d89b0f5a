import type { User } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { MailCheck, MailX } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { setUser, useUser } from '../../shared/account/user';
import { api } from '../../shared/api/client';
import { explain, hasCode, hasStatus } from '../../shared/api/errors';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { addressToVerify, ResendButton } from './mail-buttons';

const TAKEN = 'Another account has taken this address since you asked for it.';
const INCOMPLETE = 'This link is not complete. Check that you opened the whole of it.';

export function VerifyEmailPage() {
  const [params] = useSearchParams();
  const token = params.get('token') ?? '';

  // A query, though it writes: the token must be sent once, however often this mounts.
  const outcome = useQuery({
    queryKey: ['verify-email', token],
    async queryFn({ client }) {
      try {
        setUser(client, await api.post<User>('/api/auth/verify-email', { token }));
        return { refusal: null };
      } catch (error) {
        if (hasCode(error, 'invalid_link')) return { refusal: explain(error) };
        if (hasCode(error, 'email_taken')) return { refusal: TAKEN };
        if (hasStatus(error, 400)) return { refusal: INCOMPLETE };
        throw error;
      }
    },
  });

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
  const standing = `You are signed in as ${user.email}.`;
  const subject = user.pendingEmail ? `Your new address, ${user.pendingEmail},` : 'That address';
  const waiting = unverified ? ` ${subject} has yet to be confirmed.` : '';

  return (
    <Message
      icon={MailX}
      tone="warning"
      heading="h1"
      title="This link does not work"
      text={`${reason} ${standing}${waiting}`}
    >
      {unverified && reason !== TAKEN && <ResendButton address={unverified} />}
      <ButtonLink to="/profile" variant="secondary" size="small">
        Go to your profile
      </ButtonLink>
    </Message>
  );
}
