import { useQuery } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useOptionalUser } from '../../shared/account/user';
import { page } from '../../shared/lib/page';
import { loginPath } from '../../shared/lib/paths';
import { useClientSecret } from '../../shared/sales/client-secret';
import { storedPaymentId, successPath } from '../../shared/sales/payment';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';
import { Waiting } from '../../shared/ui/waiting';
import { DuplicateOrder } from './duplicate-order';
import { PaidOrder } from './paid-order';
import { paymentOutcomeQuery, type VerifiedOrder } from './queries';
import { UnclaimedOrder } from './unclaimed-order';
import { UnpaidOrder } from './unpaid-order';

const verifying = <Waiting>Verifying your payment...</Waiting>;

export default function PaymentSuccessPage() {
  const [params] = useSearchParams();
  const [storedId] = useState(() => storedPaymentId.read());
  const paymentId = params.get('payment_intent') ?? storedId;
  return paymentId ? <Outcome paymentId={paymentId} /> : <Navigate to="/pricing" replace />;
}

function Outcome({ paymentId }: { paymentId: string }) {
  const user = useOptionalUser();
  const clientSecret = useClientSecret();

  const load = useQuery(paymentOutcomeQuery(paymentId, user?.id));

  function show(order: VerifiedOrder | null) {
    if (order?.refundCause) return <DuplicateOrder order={order} />;
    if (order && order.status !== 'paid')
      return <UnpaidOrder order={order} clientSecret={clientSecret} />;
    if (!user) return <SignInToVerify paymentId={paymentId} />;
    if (order?.buyerId === null) return <UnclaimedOrder order={order} user={user} />;
    if (order)
      return (
        <PaidOrder
          order={order}
          title={order.amount > 0 ? 'Payment Successful!' : 'Your order is complete'}
        />
      );
    return (
      <Message
        icon={SearchX}
        tone="warning"
        heading="h1"
        title="We cannot find this payment"
        text={`It does not belong to ${user.email}. If you paid in another browser, open the link in the e-mail that we sent you.`}
      >
        <ButtonLink to="/dashboard">Go to Dashboard</ButtonLink>
      </Message>
    );
  }

  return (
    <div aria-live="polite">
      <PageTitle>Your payment</PageTitle>
      <Loaded load={load} what="your payment" heading="h1" placeholder={verifying}>
        {show}
      </Loaded>
      {load.isLoadingError && (
        <p className="mx-auto -mt-8 max-w-md px-4 pb-16 text-center text-sm text-muted sm:-mt-16">
          Please do not pay again. If the payment went through, we will e-mail you, even if you
          close this page.
        </p>
      )}
    </div>
  );
}

function SignInToVerify({ paymentId }: { paymentId: string }) {
  useEffect(() => {
    page.replaceWith(loginPath(successPath(paymentId)));
  }, [paymentId]);
  return verifying;
}
