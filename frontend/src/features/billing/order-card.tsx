import type { Order } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { ReceiptText, Users } from 'lucide-react';
import { useId, useRef } from 'react';
import { useDates } from '../../shared/account/use-dates';
import { plural } from '../../shared/lib/format';
import { focusAndScrollTo } from '../../shared/lib/page';
import { showReceiptDate } from '../../shared/orders/receipt-date';
import { ButtonLink } from '../../shared/ui/button';
import type { RefundEffect } from './course-access';
import { EditDetails } from './edit-details';
import { Guarantee } from './guarantee';
import { describeStatus, OrderBadges } from './order-status';
import { explainPendingRefund } from './pending-refund';

interface Props {
  order: Order;
  hasTeam: boolean;
  refundEffect: RefundEffect;
}

export function OrderCard({ order, hasTeam, refundEffect }: Props) {
  const titleId = useId();
  const card = useRef<HTMLElement>(null);
  const { day } = useDates();
  const money = (amount: number) => formatMoney(amount, order.currency);

  const facts = [
    order.paidOn ? showReceiptDate(order.paidOn) : day(order.createdAt),
    order.courseIds.length > 1 && plural(order.courseIds.length, 'course'),
    order.teamId
      ? plural(order.seats, 'added seat')
      : order.seats > 1 && plural(order.seats, 'seat'),
    order.couponCode && `Coupon ${order.couponCode}`,
  ];
  const billedTo = [order.company, order.vatNumber && `VAT number ${order.vatNumber}`];
  const notes = [
    describeStatus(order).note,
    order.refunded > 0 && `${money(order.refunded)} has been refunded.`,
    order.refundPending > 0 && explainPendingRefund(order),
    billedTo.some(Boolean) && `Billed to ${billedTo.filter(Boolean).join(', ')}`,
  ];

  return (
    <article
      ref={card}
      tabIndex={-1}
      aria-labelledby={titleId}
      className="card grid grid-cols-1 gap-3 p-5 sm:p-6"
    >
      <div className="flex justify-between gap-4">
        <div className="min-w-0">
          <h3 id={titleId}>{order.productName}</h3>
          <p className="mt-0.5 text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
        </div>
        <p className="font-semibold tabular-nums">
          {order.amount === 0 ? 'Free' : money(order.amount)}
        </p>
      </div>
      <OrderBadges order={order} />
      {notes.filter(Boolean).map((note, index) => (
        <p key={index} className="text-sm text-muted">
          {note}
        </p>
      ))}
      <div className="mt-1 flex flex-wrap gap-2 empty:hidden">
        {hasTeam && (
          <ButtonLink to="/team" size="small">
            <Users /> Manage seats
          </ButtonLink>
        )}
        {order.receiptNumber && (
          <>
            <ButtonLink to={`/receipt/${order.id}`} variant="secondary" size="small">
              <ReceiptText /> Receipt <span className="sr-only">{order.receiptNumber}</span>
            </ButtonLink>
            <EditDetails order={order} size="small" />
          </>
        )}
      </div>
      <Guarantee
        order={order}
        effect={refundEffect}
        onRefunded={() => {
          // The button that had the focus is gone.
          focusAndScrollTo(card.current, 'nearest');
        }}
      />
    </article>
  );
}
