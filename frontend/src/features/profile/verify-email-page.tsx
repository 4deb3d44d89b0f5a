import type { User } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import { MailCheck, MailX } from 'lucide-react';
import { useSearchParams } from 'react-router-dom';
import { setUser, useUser } from '../../shared/account/user';
import { api } from '../../shared/api/client';
import { hasStatus } from '../../shared/api/errors';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { addressToVerify, ResendButton } from './mail-buttons';

export function VerifyEmailPage() {
  const [params] = useSearchParams();
  const token = params.get('token') ?? '';

  // A query, though it writes: the token must be sent once, however often this mounts.
  const accepted = useQuery({
    queryKey: ['verify-email', token],
    async queryFn({ client }) {
      try {
        setUser(client, await api.post<User>('/api/auth/verify-email', { token }));
        return true;
      } catch (error) {
        if (hasStatus(error, 400)) return false;
        throw error;
      }
    },
  });

  return (
    <>
      <PageTitle>Verify your address</PageTitle>
      <Loaded
        load={accepted}
        what="your link"
        heading="h1"
        placeholder={
          <p role="status" className="py-24 text-center text-muted">
            Checking your link...
          </p>
        }
      >
        {(isAccepted) => <Outcome isAccepted={isAccepted} />}
      </Loaded>
    </>
  );
}

function Outcome({ isAccepted }: { isAccepted: boolean }) {
  const user = useUser();
  const unverified = addressToVerify(user);

  if (!isAccepted && unverified) {
    return (
      <Message
        icon={MailX}
        tone="warning"
        heading="h1"
        title="This link does not work"
        text={`It has expired, has been used, or belongs to an account other than ${user.email}.`}
      >
        <ResendButton address={unverified} />
      </Message>
    );
  }

  return (
    <Message
      icon={MailCheck}
      tone="success"
      heading="h1"
      title={isAccepted ? 'Your address is verified' : 'Your address was already verified'}
      text={
        isAccepted
          ? `We will write to you at ${user.email}.`
          : `You are signed in as ${user.email}. If the link was sent to another account, log out and open it again.`
      }
    >
      <ButtonLink to="/">Go to your dashboard</ButtonLink>
    </Message>
  );
}
