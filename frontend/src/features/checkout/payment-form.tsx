import type { Offer, Order } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { toPaymentId } from '../../shared/sales/client-secret';
import { orderQuery } from '../../shared/sales/queries';
import { Notice } from '../../shared/ui/notice';
import { Waiting } from '../../shared/ui/waiting';
import { SandboxForm } from './sandbox-form';
import type { PaymentProps } from './use-payment-attempt';

const StripeForm = lazy(() => import('./stripe-form'));

interface Props extends Omit<PaymentProps, 'onFailed'> {
  order: Order;
  offer: Offer;
  returnPath: string;
}

export function PaymentForm({ order, offer, returnPath, ...payment }: Props) {
  const client = useQueryClient();
  const { queryKey } = orderQuery(toPaymentId(payment.clientSecret));
  // The reason may be that the order has expired, or that it was paid and the answer was lost.
  const onFailed = () => void client.invalidateQueries({ queryKey });

  if (order.mode === 'sandbox') return <SandboxForm {...payment} onFailed={onFailed} />;

  return (
    <div className="grid grid-cols-1 gap-4">
      {order.mode === 'test' && (
        <Notice tone="warning">
          <strong>Test mode.</strong> No money moves, and real cards are refused. Use 4242 4242 4242
          4242 with any future date and any security code.
        </Notice>
      )}
      <Suspense fallback={<Waiting>Loading the payment form...</Waiting>}>
        <StripeForm
          {...payment}
          publishableKey={offer.publishableKey ?? ''}
          email={order.email}
          returnPath={returnPath}
          onFailed={onFailed}
        />
      </Suspense>
    </div>
  );
}
