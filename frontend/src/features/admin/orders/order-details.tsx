import type { NamedOrderRecord, Order } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { ownProductId } from '@academy/contracts/product-id';
import { Link } from 'react-router-dom';
import { formatList } from '../../../shared/lib/format';
import { showReceiptDate } from '../../../shared/orders/receipt-date';
import { useCourseTitles } from '../courses/use-course-titles';
import { DateTime } from '../ui/date-time';
import { DescriptionList } from '../ui/description-list';
import { PersonLink } from './person-link';

const MODES = {
  sandbox: 'Sandbox: no real money',
  test: 'Stripe test: no real money',
  live: 'Stripe',
};

export function PaymentDetails({ order }: { order: Order }) {
  const { productName, seats, unitPrice, discount, refunded, refundPending, paidAt } = order;
  const money = (amount: number) => formatMoney(amount, order.currency);
  const { findTitle } = useCourseTitles();
  const isBundle = !order.courseIds.map(ownProductId).includes(order.productId);
  const titles = order.courseIds.flatMap((id) => findTitle(id) ?? []);
  const isFree = order.amount === 0;

  return (
    <DescriptionList
      items={{
        Product: productName,
        Courses: isBundle && formatList(titles),
        Price: `${seats} × ${money(unitPrice)}`,
        Discount: discount > 0 && `${money(discount)}, with ${order.couponCode}`,
        [paidAt ? 'Paid' : 'To pay']: <strong>{money(order.amount)}</strong>,
        'Paid on': order.paidOn && `${showReceiptDate(order.paidOn, 'medium')} (UTC)`,
        Refunded: refunded > 0 && money(refunded),
        'Refund pending': refundPending > 0 && money(refundPending),
        'Guarantee ends': order.refundableUntil && <DateTime at={order.refundableUntil} />,
        Through: !isFree && MODES[order.mode],
        'Payment id': !isFree && order.paymentIntentId,
        'Order id': order.id,
      }}
    />
  );
}

const Lines = ({ lines }: { lines: (string | null)[] }) => (
  <span className="whitespace-pre-line">{lines.filter(Boolean).join('\n')}</span>
);

export function ReceiptDetails({
  record: { order, people, seller },
}: {
  record: NamedOrderRecord;
}) {
  return (
    <DescriptionList
      items={{
        Account: order.buyerId ? <PersonLink id={order.buyerId} people={people} /> : 'None yet',
        'Ordered with': order.email,
        'Mail goes to': order.buyerId
          ? people.find(({ id }) => id === order.buyerId)?.email
          : order.email,
        Company: order.company,
        Address: order.address && <Lines lines={[order.address]} />,
        'VAT number': order.vatNumber,
        Receipt: order.receiptNumber ? (
          <Link to={`/receipt/${order.id}`}>View receipt {order.receiptNumber}</Link>
        ) : (
          `None, as the order is ${order.paidAt ? 'free' : 'not paid'}`
        ),
        Seller: seller && <Lines lines={[seller.name, seller.address, seller.vatNumber]} />,
      }}
    />
  );
}
