import type { OrderRecord } from '@academy/contracts';
import { Button } from 'antd';
import { useState } from 'react';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { MismatchRefundButton } from './mismatch-refund-button';
import { isUnclaimed } from './order-parts';
import { ReassignDialog } from './reassign-dialog';
import { RefundDialog } from './refund-dialog';

export function OrderActions({ record }: { record: OrderRecord }) {
  const { order, refundable } = record;
  // A dialog keeps the order as the admin saw it, however the page is refreshed behind it.
  const [dialog, setDialog] = useState<{ name: 'refund' | 'reassign'; seen: OrderRecord }>();
  const open = (name: 'refund' | 'reassign') => () => {
    setDialog({ name, seen: record });
  };
  const close = () => {
    setDialog(undefined);
  };
  const resend = useWrite(() => api.post(adminPath(`orders/${order.id}/resend`)), {
    done: `A new link is on its way to ${order.email}`,
  });

  return (
    <>
      {isUnclaimed(order) && (
        <>
          <Button
            disabled={!order.email}
            loading={resend.isPending}
            onClick={() => {
              resend.mutate();
            }}
          >
            Resend claim link
          </Button>
          <Button onClick={open('reassign')}>Reassign</Button>
        </>
      )}
      {order.status === 'mismatched' && <MismatchRefundButton order={order} />}
      {refundable > 0 && (
        <Button danger onClick={open('refund')}>
          Refund
        </Button>
      )}
      {dialog?.name === 'refund' && <RefundDialog record={dialog.seen} onClosed={close} />}
      {dialog?.name === 'reassign' && <ReassignDialog order={order} onClosed={close} />}
    </>
  );
}
