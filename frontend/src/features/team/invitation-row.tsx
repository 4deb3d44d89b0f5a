import type { Seat } from '@academy/api-types';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Link2, Mail } from 'lucide-react';
import { useId } from 'react';
import { useDates } from '../../shared/account/use-dates';
import { explain } from '../../shared/api/errors';
import { refreshBilling } from '../../shared/orders/queries';
import { Button } from '../../shared/ui/button';
import { showToast } from '../../shared/ui/toasts';
import { withdrawInvitation } from './queries';

interface Props {
  orderId: string;
  seat: Seat;
  onReassign: () => void;
  onWithdrawn: () => void;
}

export function InvitationRow({ orderId, seat, onReassign, onWithdrawn }: Props) {
  const client = useQueryClient();
  const nameId = useId();
  const { day } = useDates();

  const withdrawal = useMutation({
    mutationFn: () => withdrawInvitation(orderId, seat),
    onSuccess() {
      showToast({ title: 'Invitation withdrawn', description: 'Its link no longer works.' });
      onWithdrawn();
    },
    onError(error) {
      showToast({ tone: 'destructive', title: 'Not withdrawn', description: explain(error) });
    },
    onSettled: () => refreshBilling(client),
  });

  if (!seat.invitation) return null;
  const { email, sentAt } = seat.invitation;
  const Icon = email ? Mail : Link2;

  return (
    <li className="flex justify-between gap-x-6 gap-y-3 py-4 max-sm:flex-col sm:items-center">
      <div className="flex min-w-0 items-center gap-3">
        <span className="grid size-8 shrink-0 place-items-center rounded-full bg-sunken text-muted">
          <Icon className="size-4" />
        </span>
        <div className="min-w-0">
          <p id={nameId} className="font-medium">
            {email ?? `Link for seat ${seat.number}`}
          </p>
          <p className="text-sm text-muted">
            {email ? 'Sent' : 'Created'} {day(sentAt)}
          </p>
        </div>
      </div>
      <div className="flex shrink-0 gap-2 max-sm:pl-11">
        <Button variant="secondary" size="small" aria-describedby={nameId} onClick={onReassign}>
          Reassign
        </Button>
        <Button
          variant="ghost"
          size="small"
          aria-describedby={nameId}
          busy={withdrawal.isPending}
          onClick={() => {
            withdrawal.mutate();
          }}
        >
          Withdraw
        </Button>
      </div>
    </li>
  );
}
