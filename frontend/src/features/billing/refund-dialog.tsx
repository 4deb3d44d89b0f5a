import type { Order } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { refreshAccess } from '../../shared/account/refresh-access';
import { explain } from '../../shared/api/errors';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { Notice } from '../../shared/ui/notice';
import { showToast } from '../../shared/ui/toasts';
import type { RefundEffect } from './course-access';
import { LostAccess } from './lost-access';
import { explainPendingRefund } from './pending-refund';
import { refundOrder } from './queries';

interface Props {
  order: Order;
  effect: RefundEffect;
  onClose: () => void;
  onRefunded: () => void;
}

export function RefundDialog({ order, effect, onClose, onRefunded }: Props) {
  const client = useQueryClient();
  const amount = formatMoney(order.amount - order.refunded - order.refundPending, order.currency);

  const refund = useMutation({
    mutationFn: () => refundOrder(order.id),
    // After a failure too: an answer that was lost may have been a yes.
    onSettled: (refunded) => {
      const refreshed = refreshAccess(client);
      if (!refunded) return undefined;
      showToast(
        refunded.refundPending > 0
          ? {
              title: 'Refund requested',
              description: explainPendingRefund(refunded),
            }
          : { title: 'Order refunded', description: 'Your progress is kept.' },
      );
      return refreshed;
    },
  });

  return (
    <Dialog title="Refund this order?" onClose={onClose}>
      <ul className="mb-5 grid list-disc gap-2 pl-5 text-muted">
        <li>
          {order.mode === 'live'
            ? `${amount} goes back the way you paid. Your bank may take several days to show it.`
            : `${amount} is refunded. No real money was paid, so none moves.`}
        </li>
        <li>
          <LostAccess order={order} effect={effect} />
        </li>
        <li>
          {order.seats === 1 && !order.teamId ? 'Your' : 'Everyone’s'} progress is kept, and will be
          there if you buy again.
        </li>
      </ul>
      {refund.error && <Notice tone="danger">{explain(refund.error)}</Notice>}
      <div className="mt-5 flex gap-3 max-sm:flex-col sm:justify-end">
        <Button variant="secondary" onClick={onClose}>
          Keep my order
        </Button>
        <Button
          busy={refund.isPending}
          onClick={({ detail: clicks }) => {
            // A double press on the button that opens the dialog may end on this one.
            if (clicks < 2) refund.mutate(undefined, { onSuccess: onRefunded });
          }}
        >
          Refund {amount}
        </Button>
      </div>
    </Dialog>
  );
}
