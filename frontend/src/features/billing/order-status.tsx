import type { Order } from '@academy/api-types';
import { FlaskConical } from 'lucide-react';
import { Badge } from '../../shared/ui/badge';
import type { Tone } from '../../shared/ui/tones';

interface StatusDisplay {
  label: string;
  tone: Tone;
  /** What the status means for the buyer, where the label does not say. */
  note?: string;
}

const STATUSES: Record<Order['status'], StatusDisplay> = {
  pending: { label: 'Not paid', tone: 'neutral' },
  awaiting_funds: {
    label: 'Waiting for your payment',
    tone: 'warning',
    note: 'Pay the voucher, or confirm your bank account, as you were shown. We will e-mail you when the money arrives.',
  },
  processing: {
    label: 'Processing',
    tone: 'warning',
    note: 'Your bank has yet to confirm this payment, which can take a few days. We will e-mail you when it does.',
  },
  paid: { label: 'Paid', tone: 'success' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
  mismatched: {
    label: 'Needs checking',
    tone: 'warning',
    note: 'The payment did not match this order, so it gives no access. Please contact the academy.',
  },
  refunded: { label: 'Refunded', tone: 'neutral' },
  disputed: {
    label: 'Disputed',
    tone: 'danger',
    note: 'This payment is disputed with your bank. The order gives no access while the dispute is open.',
  },
  charged_back: {
    label: 'Charged back',
    tone: 'danger',
    note: 'Your bank has taken this payment back, so the order no longer gives access.',
  },
};

export function describeStatus({
  status,
  refunded,
  refundPending,
  refundHeldFor,
}: Order): StatusDisplay {
  if (refundHeldFor === 'bank_details')
    return { label: 'Refund needs your bank details', tone: 'warning' };
  if (refundPending > 0) return { label: 'Refund requested', tone: 'warning' };
  if (status === 'paid' && refunded > 0) return { label: 'Partly refunded', tone: 'success' };
  return STATUSES[status];
}

export function OrderBadges({ order }: { order: Order }) {
  const { label, tone } = describeStatus(order);

  return (
    <p className="flex flex-wrap gap-2">
      <Badge tone={tone}>{label}</Badge>
      {order.mode !== 'live' && (
        <Badge tone="warning">
          <FlaskConical /> {order.mode === 'sandbox' ? 'Sandbox' : 'Test'}: no real money
        </Badge>
      )}
    </p>
  );
}
