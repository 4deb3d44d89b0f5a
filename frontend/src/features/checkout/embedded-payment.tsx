import { useMutation, useQueryClient } from '@tanstack/react-query';
import { CircleCheck } from 'lucide-react';
import { useEffect } from 'react';
import { useNavigate } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { toPaymentId } from '../../shared/sales/client-secret';
import { successPath } from '../../shared/sales/payment';
import { PriceLines } from '../../shared/sales/price-lines';
import { findStart } from '../../shared/sales/product';
import { Button } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { showToast } from '../../shared/ui/toasts';
import { PayableOrder } from './payable-order';
import { PaymentForm } from './payment-form';
import { verifyPayment } from './queries';

const REDIRECT_DELAY_MS = 2000;

export function EmbeddedPayment({
  clientSecret,
  onChange,
}: {
  clientSecret: string;
  onChange: () => void;
}) {
  const user = useOptionalUser();
  const client = useQueryClient();
  const navigate = useNavigate();
  const paymentId = toPaymentId(clientSecret);

  const { mutate: confirm, data: paidOrder } = useMutation({
    async mutationFn() {
      const order = user && (await verifyPayment(client, paymentId).catch(() => null));
      const isOpen = order?.status === 'paid' && order.buyerId !== null && !order.refundCause;
      return isOpen ? order : null;
    },
  });

  useEffect(() => {
    if (paidOrder === undefined) return;
    if (!paidOrder || paidOrder.courseIds.length > 1) {
      // That screen has the words for a visitor, a slow payment, a failed check and a bundle.
      void navigate(successPath(paymentId));
      return;
    }
    showToast({ title: 'Payment Successful', description: 'You paid once, and nothing renews.' });
    showToast({
      title: 'Success!',
      description: 'The full course is open. Welcome aboard!',
    });
    const timer = setTimeout(() => void navigate(findStart(paidOrder).to), REDIRECT_DELAY_MS);
    return () => {
      clearTimeout(timer);
    };
  }, [paidOrder, navigate, paymentId]);

  if (paidOrder?.courseIds.length === 1) {
    return (
      <Message
        icon={CircleCheck}
        tone="success"
        heading="h3"
        title="The course is yours"
        text="Taking you to your dashboard..."
      />
    );
  }

  return (
    <PayableOrder
      paymentId={paymentId}
      heading="h3"
      startAgain={() => <Button onClick={onChange}>Start a new order</Button>}
    >
      {(order, offer) => (
        <>
          <PriceLines quote={order} />
          <button
            type="button"
            className="text-link min-h-6 justify-self-start text-left text-sm"
            onClick={onChange}
          >
            Change seats, coupon or details
          </button>
          <PaymentForm
            order={order}
            offer={offer}
            clientSecret={clientSecret}
            submitLabel="Complete Subscription"
            returnPath="/dashboard"
            onSubmitted={() => {
              confirm();
            }}
          />
        </>
      )}
    </PayableOrder>
  );
}
