import type { OpenInvitation } from '@academy/api-types';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { refreshAccess } from '../../shared/account/refresh-access';
import { explain } from '../../shared/api/errors';
import { describeManager } from '../../shared/orders/membership';
import { refreshBilling } from '../../shared/orders/queries';
import { Button } from '../../shared/ui/button';
import { showToast } from '../../shared/ui/toasts';
import { ConfirmDialog } from './confirm-dialog';
import { acceptInvitation, declineInvitation, invitationsQuery } from './queries';
import { useSeatWords } from './use-seat-words';

/** The invitations that wait for the learner's answer. The server leaves out any that they do not need. */
export function InvitationOffers() {
  const { data = [] } = useQuery(invitationsQuery);
  if (data.length === 0) return null;

  return (
    <aside aria-label="Invitations" className="page-width grid grid-cols-1 gap-3 pt-6">
      {data.map((invitation) => (
        <InvitationOffer key={invitation.id} invitation={invitation} />
      ))}
    </aside>
  );
}

function InvitationOffer({ invitation }: { invitation: OpenInvitation }) {
  const client = useQueryClient();
  const { nameProduct, toJoinedToast } = useSeatWords();
  const [isDeclining, setDeclining] = useState(false);

  const joining = useMutation({
    mutationFn: () => acceptInvitation(invitation.id),
    onSuccess() {
      showToast(toJoinedToast(invitation));
    },
    onError(error) {
      showToast({ tone: 'destructive', title: 'You have not joined', description: explain(error) });
    },
    onSettled: () => refreshAccess(client),
  });

  return (
    <div className="flex flex-wrap items-center gap-3 rounded-card bg-brand-soft p-4 sm:px-5">
      <Users className="size-6 shrink-0 text-brand-ink max-sm:hidden" />
      <div className="min-w-0 flex-1 basis-64">
        <p className="font-semibold">You are invited to {nameProduct(invitation)}</p>
        <p className="mt-0.5 text-sm text-muted">
          {describeManager(invitation)} has a seat for you, with nothing to pay. If you accept,
          whoever manages the team sees your name, e-mail address and progress.
        </p>
      </div>
      <div className="flex gap-2">
        <Button
          busy={joining.isPending}
          onClick={() => {
            joining.mutate();
          }}
        >
          Accept and join
        </Button>
        <Button
          variant="ghost"
          onClick={() => {
            setDeclining(true);
          }}
        >
          Decline
        </Button>
      </div>
      {isDeclining && (
        <ConfirmDialog
          title="Decline this invitation?"
          confirmLabel="Decline the invitation"
          onConfirm={() => declineInvitation(invitation.id).finally(() => refreshBilling(client))}
          onClose={() => {
            setDeclining(false);
          }}
        >
          It will not be offered to you again. To join later, you may need a new one.
        </ConfirmDialog>
      )}
    </div>
  );
}
