import type { Order } from '@academy/api-types';
import { ActionButton } from '../ui/action-button';
import { orderReference } from './order-parts';
import { refundOrder } from './queries';

export function MismatchRefundButton({ order }: { order: Order }) {
  const confirmation = {
    title: `Refund the payment for order ${orderReference(order)}?`,
    content:
      'All that was paid goes back the way it came. The order is listed until Stripe has sent it. A refund cannot be undone.',
    okText: 'Refund',
  };

  return (
    <ActionButton
      danger
      action={() => refundOrder(order.id)}
      confirmation={confirmation}
      successMessage="Refund recorded"
    >
      Refund the payment
    </ActionButton>
  );
}
