import type { Order, OrderStatus } from '@academy/contracts';
import { Link, useLocation } from 'react-router-dom';
import { Badge } from '../../../shared/ui/badge';
import type { Tone } from '../../../shared/ui/tones';

export const STATUSES: Record<OrderStatus, { label: string; tone: Tone }> = {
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
export const referenceOf = ({ receiptNumber, id }: Order) => receiptNumber ?? id.slice(0, 8);

export function OrderBadges({ order }: { order: Order }) {
  const { label, tone } = STATUSES[order.status];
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

/** It takes the list's filters along, for the way back. */
export function OrderLink({ order }: { order: Order }) {
  const { pathname, search } = useLocation();
  return (
    <Link
      to={`/admin/sales/orders/${order.id}`}
      state={pathname === '/admin/sales' ? search : null}
      className="font-medium whitespace-nowrap"
    >
      {referenceOf(order)}
    </Link>
  );
}

export function BuyerAddress({ order: { email } }: { order: Order }) {
  if (email) return email;
  return <span className="text-muted">Erased user</span>;
}
