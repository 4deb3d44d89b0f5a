import { CircleAlert, Hourglass } from 'lucide-react';
import { reorderPath } from '../../shared/orders/team-to-extend';
import { withSecret } from '../../shared/sales/client-secret';
import { ContactLink } from '../../shared/site/contact-link';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import type { VerifiedOrder } from './queries';

const MESSAGES: Record<
  Exclude<VerifiedOrder['status'], 'paid' | 'processing' | 'awaiting_funds'>,
  [title: string, text: string]
> = {
  pending: [
    'The payment did not go through',
    'You have not been charged. You can try again, with the same card or another. If you have just paid in an app, wait here: this page will change.',
  ],
  cancelled: ['This order has expired', 'It was never paid, so you have not been charged.'],
  mismatched: [
    'This payment needs a closer look',
    'What was paid does not match the order, so the course has not opened. Please do not pay again: write to us, and we will put it right.',
  ],
  void: [
    'This was a test order',
    'No money moved. The academy now takes real payments, so it no longer opens the course.',
  ],
  refunding: [
    'This order is being refunded',
    'It no longer opens the course. Your billing page says what the refund waits for.',
  ],
  refunded: ['This order was refunded', 'It no longer opens the course. Your progress is kept.'],
  disputed: [
    'This payment is disputed',
    'It does not open the course while the bank looks into it. Your progress is kept.',
  ],
  charged_back: [
    'This payment was reversed',
    'The bank has returned it, so it no longer opens the course. Your progress is kept.',
  ],
};

interface Props {
  order: VerifiedOrder;
  /** Lets a failed payment be tried again on the same order. */
  clientSecret?: string | null;
}

export function UnpaidOrder({ order, clientSecret }: Props) {
  const { status, email } = order;
  if (status === 'processing' || status === 'paid') {
    return (
      <Message
        icon={Hourglass}
        heading="h1"
        title="Your payment is being processed"
        text={`Some ways of paying take a few days. Please do not pay again. You can close this page: we will write to ${email ?? 'you'} when it arrives.`}
      >
        <ButtonLink to="/" variant="secondary">
          Go to the home page
        </ButtonLink>
      </Message>
    );
  }

  if (status === 'awaiting_funds') {
    return (
      <Message
        icon={Hourglass}
        heading="h1"
        title="We are waiting for your payment"
        text={`Pay the voucher, or confirm your bank account, as you were shown, and the course opens when the money arrives. You can close this page: we will write to ${email ?? 'you'}.`}
      >
        <ButtonLink
          to={clientSecret ? '/checkout' : reorderPath(order)}
          state={clientSecret && withSecret(clientSecret)}
          variant="secondary"
        >
          Pay in another way
        </ButtonLink>
      </Message>
    );
  }

  const [title, text] = MESSAGES[status];
  return (
    <Message icon={CircleAlert} tone="warning" heading="h1" title={title} text={text}>
      <NextStep order={order} clientSecret={clientSecret} />
    </Message>
  );
}

function NextStep({ order, clientSecret }: Props) {
  if (order.status === 'pending' && clientSecret) {
    return (
      <ButtonLink to="/checkout" state={withSecret(clientSecret)}>
        Try again
      </ButtonLink>
    );
  }
  if (order.status === 'mismatched') return <ContactLink>How to reach us</ContactLink>;
  return <ButtonLink to={reorderPath(order)}>Back to pricing</ButtonLink>;
}
