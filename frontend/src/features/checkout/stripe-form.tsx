import { Elements, PaymentElement, useElements, useStripe } from '@stripe/react-stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';
import { useQuery } from '@tanstack/react-query';
import { Lock, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { Waiting } from '../../shared/ui/waiting';
import { useAppearance } from './stripe-appearance';
import { PaymentDeclinedError, usePaymentAttempt, type PaymentProps } from './use-payment-attempt';

interface Props extends PaymentProps {
  publishableKey: string;
  email: string | null;
  /** Where a bank's own page sends the buyer back to. */
  returnPath: string;
}

export default function StripeForm(props: Props) {
  const { publishableKey, clientSecret } = props;
  const appearance = useAppearance();
  const [fieldsFailed, setFieldsFailed] = useState(false);
  const stripe = useQuery({
    queryKey: ['stripe', publishableKey],
    queryFn: () => loadStripe(publishableKey),
    structuralSharing: false,
  });

  if (stripe.isPending) return <Waiting>Loading the payment form...</Waiting>;

  if (!stripe.data || fieldsFailed) {
    return (
      <>
        <Notice tone="danger">
          The payment form could not be loaded from Stripe. Check your connection, and that no
          content blocker is stopping stripe.com.
        </Notice>
        <Button
          variant="secondary"
          onClick={() => {
            setFieldsFailed(false);
            if (!stripe.data) void stripe.refetch();
          }}
        >
          <RotateCw /> Try again
        </Button>
      </>
    );
  }

  return (
    <Elements key={clientSecret} stripe={stripe.data} options={{ clientSecret, appearance }}>
      <CardFields
        {...props}
        onLoadError={() => {
          setFieldsFailed(true);
        }}
      />
    </Elements>
  );
}

function CardFields(props: Props & { onLoadError: () => void }) {
  const stripe = useStripe();
  const elements = useElements();
  const [isReady, setReady] = useState(false);

  const { start, busy, failure } = usePaymentAttempt(async () => {
    if (!stripe || !elements) throw new Error('Stripe has not loaded');
    const { error } = await stripe.confirmPayment({
      elements,
      confirmParams: { return_url: location.origin + props.returnPath },
      redirect: 'if_required',
    });
    if (error)
      throw new PaymentDeclinedError(
        error.message ?? 'Failed to process payment. Please try again.',
      );
  }, props);

  return (
    <form
      aria-label="Card payment"
      className="grid grid-cols-1 gap-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy) start();
      }}
    >
      <PaymentElement
        options={{ defaultValues: { billingDetails: { email: props.email ?? undefined } } }}
        onReady={() => {
          setReady(true);
        }}
        onLoadError={props.onLoadError}
      />
      {failure && <Notice tone="danger">{failure}</Notice>}
      <Button type="submit" size="large" disabled={!isReady} busy={busy}>
        {busy ? 'Processing...' : props.submitLabel}
      </Button>
      <p className="text-center text-xs text-muted">
        <Lock className="mr-1.5 inline size-3.5 align-text-top" />
        Your card details go to Stripe. We never see them.
      </p>
    </form>
  );
}
