import type { NamedOrderRecord, Order } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Alert } from 'antd';
import { useParams } from 'react-router-dom';
import { Page } from '../ui/page';
import { RecordLoader } from '../ui/record-loader';
import { Section } from '../ui/section';
import { OrderActions } from './order-actions';
import { PaymentDetails, ReceiptDetails } from './order-details';
import { OrderHistory } from './order-history';
import { isUnclaimed, OrderBadges, orderReference } from './order-parts';
import { OrderSeats } from './order-seats';
import { orderRecordQuery } from './queries';

const ORDER_LIST = { label: 'All orders', to: '/admin/sales' };

const NOTES: Partial<Record<Order['status'], string>> = {
  mismatched:
    'The payment does not match this order, so it gives no access. Refund it, or grant the buyer access.',
  disputed:
    "The buyer's bank disputes this payment. Answer in Stripe's dashboard. The order gives no access unless you win.",
  charged_back: 'The dispute was lost, and the bank has taken the payment back.',
};

const REFUND_CAUSES: Record<NonNullable<Order['refundCause']>, string> = {
  duplicate:
    'The buyer already had the course, or had paid for it. This order gives no access, and the academy does not keep its payment.',
  erased:
    'The payment arrived after its account was deleted. This order gives no access, and the academy does not keep its payment.',
};

const REFUND_HOLDS: Record<NonNullable<Order['refundHeldFor']>, string> = {
  bank_details:
    'Stripe has e-mailed the buyer for their bank details, and sends the refund once it has them.',
  balance:
    'Your Stripe balance is too low for the refund. Stripe sends it once the balance covers it.',
};

function getOrderNote({ order, givesAccess }: NamedOrderRecord): string | undefined {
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

export default function OrderPage() {
  const { id = '' } = useParams();

  return (
    <RecordLoader load={useQuery(orderRecordQuery(id))} noun="Order" parent={ORDER_LIST}>
      {(record) => <OrderSections record={record} />}
    </RecordLoader>
  );
}

function OrderSections({ record }: { record: NamedOrderRecord }) {
  const note = getOrderNote(record);

  return (
    <Page
      title={`Order ${orderReference(record.order)}`}
      parent={ORDER_LIST}
      badges={<OrderBadges order={record.order} />}
      actions={<OrderActions record={record} />}
    >
      {note && <Alert type="warning" showIcon title={note} />}
      <div className="grid grid-cols-1 gap-4 wrap-anywhere lg:grid-cols-2">
        <Section title="Payment">
          <PaymentDetails order={record.order} />
        </Section>
        <Section title="Buyer and receipt">
          <ReceiptDetails record={record} />
        </Section>
        <Section title="Seats">
          <OrderSeats record={record} />
        </Section>
        <Section title="History">
          <OrderHistory record={record} />
        </Section>
      </div>{' '}
    </Page>
  );
}
