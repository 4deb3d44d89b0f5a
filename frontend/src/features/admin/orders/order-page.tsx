import type {
  NamedOrderRecord,
  OrderRecord,
  OrderStatus,
  RefundCause,
  RefundHold,
} from '@academy/contracts';
import { Alert } from 'antd';
import { useLocation, useParams } from 'react-router-dom';
import { BackLink } from '../../../shared/ui/back-link';
import { useRead } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { Section } from '../ui/section';
import { OrderActions } from './order-actions';
import { PaymentFacts, ReceiptFacts } from './order-details';
import { OrderHistory } from './order-history';
import { isUnclaimed, OrderBadges, referenceOf } from './order-parts';
import { OrderSeats } from './order-seats';

const NOTES: Partial<Record<OrderStatus, string>> = {
  mismatched:
    'The payment does not match this order, so it gives no access. Refund it, or grant the buyer access.',
  disputed:
    "The buyer's bank disputes this payment. Answer in Stripe's dashboard. The order gives no access unless you win.",
  charged_back: 'The dispute was lost, and the bank has taken the payment back.',
};

const REFUND_CAUSES: Record<RefundCause, string> = {
  duplicate:
    'The buyer already had the course, or had paid for it. This order gives no access, and the academy does not keep its payment.',
  erased:
    'The payment arrived after its account was deleted. This order gives no access, and the academy does not keep its payment.',
};

const REFUND_HOLDS: Record<RefundHold, string> = {
  bank_details:
    'Stripe has e-mailed the buyer for their bank details, and sends the refund once it has them.',
  balance:
    'Your Stripe balance is too low for the refund. Stripe sends it once the balance covers it.',
};

function noteOn({ order, givesAccess }: OrderRecord): string | undefined {
  if (order.refundHeldFor) return REFUND_HOLDS[order.refundHeldFor];
  if (order.refundPending > 0) {
    return 'A refund waits for the payment provider. The academy keeps trying, so do not send it again.';
  }
  if (order.refundCause) return REFUND_CAUSES[order.refundCause];
  if (order.status === 'paid' && !givesAccess) {
    return `This ${order.mode} order is from before the academy went live. It gives no access and is not revenue.`;
  }
  if (order.status === 'paid' && order.hasInquiry) {
    return "The buyer's bank asks about this payment. No money has moved, and access goes on. Answer in Stripe's dashboard, or refund it in full.";
  }
  if (isUnclaimed(order)) {
    return 'This order was paid without an account, and nobody has claimed it. Send its link again, or reassign it if the address is wrong.';
  }
  return NOTES[order.status];
}

export function OrderPage() {
  const { id = '' } = useParams();
  const filters = useLocation().state as string | null;
  const record = useRead<NamedOrderRecord>(`orders/${encodeURIComponent(id)}/record`);

  return (
    <div className="grid grid-cols-1 gap-4">
      <div>
        <BackLink to={`/admin/sales${filters ?? ''}`}>All orders</BackLink>
      </div>
      <Read load={record} what="this order">
        {(data) => <Order record={data} />}
      </Read>
    </div>
  );
}

function Order({ record }: { record: NamedOrderRecord }) {
  const note = noteOn(record);

  return (
    <>
      <div className="flex flex-wrap items-center gap-3">
        <h2 className="text-xl">Order {referenceOf(record.order)}</h2>
        <OrderBadges order={record.order} />
        <div className="flex flex-wrap gap-2 sm:ml-auto">
          <OrderActions record={record} />
        </div>
      </div>
      {note && <Alert type="warning" showIcon title={note} />}
      <div className="grid grid-cols-1 gap-4 wrap-anywhere lg:grid-cols-2">
        <Section title="Payment">
          <PaymentFacts order={record.order} />
        </Section>
        <Section title="Buyer and receipt">
          <ReceiptFacts record={record} />
        </Section>
        <Section title="Seats">
          <OrderSeats record={record} />
        </Section>
        <Section title="History">
          <OrderHistory record={record} />
        </Section>
      </div>
    </>
  );
}
