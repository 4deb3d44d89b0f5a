import type { Order } from '@academy/api-types';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { useDates } from '../../shared/account/use-dates';
import { Button } from '../../shared/ui/button';
import type { RefundEffect } from './course-access';
import { RefundDialog } from './refund-dialog';

interface Props {
  order: Order;
  effect: RefundEffect;
  onRefunded: () => void;
}

export function Guarantee({ order, effect, onRefunded }: Props) {
  const { moment } = useDates();
  // The order as it was when they asked: a live notice may change it under the open dialog.
  const [refundingOrder, setRefundingOrder] = useState<Order | null>(null);

  return (
    <>
      {order.refundableUntil && (
        <div className="mt-2 flex justify-between gap-x-6 gap-y-3 border-t pt-4 max-sm:flex-col sm:items-center">
          <p className="text-sm text-muted">
            <span className="block font-medium text-ink">Money-back guarantee</span> You can ask for
            a refund until {moment(order.refundableUntil)}.
          </p>
          <Button
            variant="secondary"
            size="small"
            className="shrink-0 max-sm:self-start"
            onClick={() => {
              setRefundingOrder(order);
            }}
          >
            Ask for a refund
          </Button>
        </div>
      )}
      {refundingOrder && (
        <RefundDialog
          order={refundingOrder}
          effect={effect}
          onClose={() => {
            setRefundingOrder(null);
          }}
          onRefunded={() => {
            // The page behind a modal cannot take the focus until the modal is gone.
            flushSync(() => {
              setRefundingOrder(null);
            });
            onRefunded();
          }}
        />
      )}
    </>
  );
}
