import type { NamedOrderRecord } from '@academy/api-types';
import { Button } from 'antd';
import { useState } from 'react';
import { useCan } from '../../../shared/account/use-can';
import { useUser } from '../../../shared/account/user';
import { ActionButton } from '../ui/action-button';
import { Permitted } from '../ui/permitted';
import { MismatchRefundButton } from './mismatch-refund-button';
import { isUnclaimed } from './order-parts';
import { resendClaimLink } from './queries';
import { ReassignDialog } from './reassign-dialog';
import { RefundDialog } from './refund-dialog';

export function OrderActions({ record }: { record: NamedOrderRecord }) {
  const { order, refundable } = record;
  const viewer = useUser();
  const mayRefund =
    useCan('orders:refund') && (viewer.role === 'admin' || viewer.id !== order.buyerId);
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
          <Permitted to="orders:resend">
            <ActionButton
              disabled={!order.email}
              action={() => resendClaimLink(order.id)}
              successMessage={`A new link is on its way to ${order.email}`}
            >
              Resend claim link
            </ActionButton>
          </Permitted>
          <Permitted to="orders:write">
            <Button onClick={open('reassign')}>Reassign</Button>
          </Permitted>
        </>
      )}
      {mayRefund && order.status === 'mismatched' && <MismatchRefundButton order={order} />}
      {mayRefund && refundable > 0 && (
        <Button danger onClick={open('refund')}>
          Refund
        </Button>
      )}
      {dialog?.name === 'refund' && <RefundDialog record={dialog.seen} onClosed={close} />}
      {dialog?.name === 'reassign' && <ReassignDialog order={order} onClosed={close} />}
    </>
  );
}
