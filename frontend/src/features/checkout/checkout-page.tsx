import { formatMoney } from '@academy/contracts/money';
import { ArrowLeft } from 'lucide-react';
import { Link, Navigate, useNavigate } from 'react-router-dom';
import { reorderPath } from '../../shared/orders/team-to-extend';
import { toPaymentId, useClientSecret } from '../../shared/sales/client-secret';
import { successPath } from '../../shared/sales/payment';
import { ButtonLink } from '../../shared/ui/button';
import { PageTitle } from '../../shared/ui/page-title';
import { Panel } from '../../shared/ui/panel';
import { Waiting } from '../../shared/ui/waiting';
import { OrderSummary } from './order-summary';
import { OwnershipCheck } from './ownership-check';
import { PayableOrder } from './payable-order';
import { PaymentForm } from './payment-form';

export default function CheckoutPage() {
  const clientSecret = useClientSecret();
  const navigate = useNavigate();

  if (!clientSecret) {
    return (
      <>
        <Waiting>Loading...</Waiting>
        <Navigate to="/pricing" replace />
      </>
    );
  }

  const paymentId = toPaymentId(clientSecret);
  return (
    <>
      <PageTitle>Checkout</PageTitle>
      <PayableOrder
        paymentId={paymentId}
        heading="h1"
        startAgain={(order) => (
          <ButtonLink to={order ? reorderPath(order) : '/pricing'}>Start a new order</ButtonLink>
        )}
      >
        {(order, offer) => (
          <div className="mx-auto max-w-4xl px-4 py-5 sm:px-6 sm:py-10">
            <Link
              to={reorderPath(order)}
              className="inline-flex min-h-9 items-center gap-1.5 rounded-control text-sm font-medium text-muted hover:text-ink"
            >
              <ArrowLeft className="size-4" /> Back to pricing
            </Link>
            <h1 className="mt-1 mb-6 text-2xl sm:text-3xl">Checkout</h1>
            <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[5fr_6fr]">
              <OrderSummary order={order} offer={offer} />
              <Panel title="Payment">
                <OwnershipCheck order={order}>
                  <PaymentForm
                    order={order}
                    offer={offer}
                    clientSecret={clientSecret}
                    submitLabel={`Pay ${formatMoney(order.amount, order.currency)}`}
                    returnPath="/payment-success"
                    onSubmitted={() => void navigate(successPath(paymentId), { replace: true })}
                  />
                </OwnershipCheck>
              </Panel>
            </div>
          </div>
        )}
      </PayableOrder>
    </>
  );
}
