import type { Order } from '@academy/api-types';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';
import { RecordLink } from '../ui/record-link';
import { shortId } from '../ui/short-id';

export const ORDER_STATUSES: Record<Order['status'], { label: string; tone: Tone }> = {
  paid: { label: 'Paid', tone: 'success' },
  refunded: { label: 'Refunded', tone: 'neutral' },
  disputed: { label: 'Disputed', tone: 'danger' },
  charged_back: { label: 'Charged back', tone: 'danger' },
  mismatched: { label: 'Needs checking', tone: 'danger' },
  processing: { label: 'Processing', tone: 'warning' },
  awaiting_funds: { label: 'Awaiting funds', tone: 'warning' },
  pending: { label: 'Not paid', tone: 'neutral' },
  cancelled: { label: 'Cancelled', tone: 'neutral' },
};

export const isUnclaimed = ({ status, buyerId, refundCause }: Order) =>
  status === 'paid' && !buyerId && !refundCause;

/** An unpaid or free order has no receipt, and goes by the start of its id. */
export const orderReference = ({ receiptNumber, id }: Order) => receiptNumber ?? shortId(id);

export function OrderBadges({ order }: { order: Order }) {
  const { label, tone } = ORDER_STATUSES[order.status];
  const isPartlyRefunded = order.status === 'paid' && order.refunded > 0;

  return (
    <span className="inline-flex flex-wrap gap-1 whitespace-nowrap">
      <Badge tone={tone}>{isPartlyRefunded ? 'Partly refunded' : label}</Badge>
      {order.refundPending > 0 && <Badge tone="warning">Refund pending</Badge>}
      {order.hasInquiry && order.status === 'paid' && <Badge tone="warning">Inquiry</Badge>}
      {order.refundCause === 'duplicate' && <Badge tone="neutral">Duplicate</Badge>}
      {isUnclaimed(order) && <Badge tone="warning">Unclaimed</Badge>}
    </span>
  );
}

export function OrderLink({ order }: { order: Order }) {
  return (
    <RecordLink to={`/admin/sales/orders/${order.id}`} className="font-medium whitespace-nowrap">
      {orderReference(order)}
    </RecordLink>
  );
}

export function BuyerAddress({ order: { email } }: { order: Order }) {
  if (email) return email;
  return <span className="text-muted">Erased user</span>;
}
