import type { NamedOrderRecord } from '@academy/api-types';
import { Button } from 'antd';
import { useState } from 'react';
import { ActionButton } from '../ui/action-button';
import { MismatchRefundButton } from './mismatch-refund-button';
import { isUnclaimed } from './order-parts';
import { resendClaimLink } from './queries';
import { ReassignDialog } from './reassign-dialog';
import { RefundDialog } from './refund-dialog';

export function OrderActions({ record }: { record: NamedOrderRecord }) {
  const { order, refundable } = record;
  // A dialog keeps the order as the admin saw it, however the page is refreshed behind it.
  const [dialog, setDialog] = useState<{ name: 'refund' | 'reassign'; seen: NamedOrderRecord }>();
  const open = (name: 'refund' | 'reassign') => () => {
    setDialog({ name, seen: record });
  };
  const close = () => {
    setDialog(undefined);
  };

  return (
    <>
      {isUnclaimed(order) && (
        <>
          <ActionButton
            disabled={!order.email}
            action={() => resendClaimLink(order.id)}
            successMessage={`A new link is on its way to ${order.email}`}
          >
            Resend claim link
          </ActionButton>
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
