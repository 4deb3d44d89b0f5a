import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { CircleCheck, MailX } from 'lucide-react';
import { useNavigate } from 'react-router-dom';
import { refreshAccess } from '../../shared/account/refresh-access';
import { hasCode, hasStatus } from '../../shared/api/errors';
import { findStart } from '../../shared/sales/product';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { showToast } from '../../shared/ui/toasts';
import { InvitationCard } from './invitation-card';
import { acceptInvitationLink, invitationLinkQuery } from './queries';
import { useHiddenToken } from './use-hidden-token';
import { useSeatWords } from './use-seat-words';

const placeholder = (
  <Skeleton className="mx-auto max-w-lg px-4 py-8 sm:py-16">
    <SkeletonBlock className="h-96" />
  </Skeleton>
);

export default function JoinPage() {
  const token = useHiddenToken();
  const client = useQueryClient();
  const navigate = useNavigate();
  const { nameProduct, toJoinedToast } = useSeatWords();
  const invitation = useQuery(invitationLinkQuery(token));

  const joining = useMutation({
    mutationFn: () => acceptInvitationLink(token),
    async onSuccess(membership) {
      await refreshAccess(client);
      showToast(toJoinedToast(membership));
      await navigate(findStart(membership, '/').to, { replace: true });
    },
  });

  return (
    <>
      <PageTitle>Join a team</PageTitle>
      <Loaded load={invitation} what="your invitation" heading="h1" placeholder={placeholder}>
        {(membership) => {
          if (!membership || hasStatus(joining.error, 400)) return <DeadLink />;
          if (hasCode(joining.error, 'already_has_access')) {
            return <NotNeeded product={nameProduct(membership)} />;
          }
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

function NotNeeded({ product }: { product: string }) {
  return (
    <div role="alert">
      <Message
        icon={CircleCheck}
        tone="success"
        heading="h1"
        title={`You already have ${product}`}
        text="The seat has not been used, so it can go to someone else. Nothing about you has been shared."
      >
        <ButtonLink to="/">Go to your dashboard</ButtonLink>
      </Message>
    </div>
  );
}
