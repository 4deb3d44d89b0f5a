import { useQueryClient } from '@tanstack/react-query';
import { refreshAccess } from '../../shared/account/refresh-access';
import { useUser } from '../../shared/account/user';
import { showToast } from '../../shared/ui/toasts';
import { ConfirmDialog } from './confirm-dialog';
import { freeSeat } from './queries';
import type { TeamSeat } from './seats';

interface Props {
  orderId: string;
  seat: TeamSeat;
  onClose: () => void;
}

export function FreeSeatDialog({ orderId, seat, onClose }: Props) {
  const client = useQueryClient();
  const isOwn = seat.holderId === useUser().id;

  async function free() {
    await freeSeat(orderId, seat);
    await refreshAccess(client);
    showToast({ title: 'Seat freed', description: 'You can invite someone else to it.' });
  }

  return (
    <ConfirmDialog
      title="Free this seat?"
      confirmLabel="Free the seat"
      onConfirm={free}
      onClose={onClose}
    >
      {isOwn
        ? 'You lose the access that it gives, keep your progress, and go on managing the team.'
        : `${seat.member?.email ?? 'Its holder'} loses the access that it gives, and is told by e-mail. Their progress is kept.`}
    </ConfirmDialog>
  );
}
