import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { CircleCheck, MailX } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { refreshAccess } from '../../shared/account/refresh-access';
import { hasCode, hasStatus } from '../../shared/api/errors';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { showToast } from '../../shared/ui/toasts';
import { InvitationCard } from './invitation-card';
import { JOINED_TOAST } from './joined-toast';
import { acceptInvitationLink, invitationLinkQuery } from './queries';
import { useHiddenToken } from './use-hidden-token';

const placeholder = (
  <Skeleton className="mx-auto max-w-lg px-4 py-8 sm:py-16">
    <SkeletonBlock className="h-96" />
  </Skeleton>
);

export default function JoinPage() {
  const token = useHiddenToken();
  const client = useQueryClient();
  const navigate = useNavigate();
  const invitation = useQuery(invitationLinkQuery(token));

  const joining = useMutation({
    mutationFn: () => acceptInvitationLink(token),
    async onSuccess() {
      await refreshAccess(client);
      showToast(JOINED_TOAST);
      await navigate('/', { replace: true });
    },
  });

  return (
    <>
      <PageTitle>Join a team</PageTitle>
      <Loaded load={invitation} what="your invitation" heading="h1" placeholder={placeholder}>
        {(membership) => {
          if (!membership || hasStatus(joining.error, 400)) return <DeadLink />;
          if (hasCode(joining.error, 'already_has_access')) return <NotNeeded />;
          return (
            <InvitationCard
              membership={membership}
              busy={joining.isPending}
              error={joining.error}
              onAccept={() => {
                joining.mutate();
              }}
            />
          );
        }}
      </Loaded>
    </>
  );
}

function DeadLink() {
  return (
    <div role="alert">
      <Message
        icon={MailX}
        tone="warning"
        heading="h1"
        title="This invitation does not work"
        text="It has been used, withdrawn or replaced. If you have not joined yet, ask whoever invited you for a new one."
      >
        <ButtonLink to="/">Go to your dashboard</ButtonLink>
      </Message>
    </div>
  );
}

function NotNeeded() {
  return (
    <div role="alert">
      <Message
        icon={CircleCheck}
        tone="success"
        heading="h1"
        title="You already have the full course"
        text="The seat has not been used, so it can go to someone else. Nothing about you has been shared."
      >
        <ButtonLink to="/">Go to your dashboard</ButtonLink>
      </Message>
    </div>
  );
}
