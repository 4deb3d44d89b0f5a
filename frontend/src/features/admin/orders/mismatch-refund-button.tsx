import type { Order } from '@academy/contracts';
import { Button } from 'antd';
import { api } from '../../../shared/api/client';
import { adminPath, useWrite } from '../api/use-admin-mutation';
import { useConfirm } from '../ui/use-confirm';
import { referenceOf } from './order-parts';

export function MismatchRefundButton({ order }: { order: Order }) {
  const confirm = useConfirm();
  const refund = useWrite(() => api.post(adminPath(`orders/${order.id}/refund`)), {
    done: 'Refund recorded',
  });
  const question = {
    title: `Refund the payment for order ${referenceOf(order)}?`,
    content:
      'All that was paid goes back the way it came. The order is listed until Stripe has sent it. A refund cannot be undone.',
    okText: 'Refund',
  };

  return (
    <Button
      danger
      onClick={() => {
        confirm(question, () => refund.mutateAsync());
      }}
    >
      Refund the payment
    </Button>
  );
}
