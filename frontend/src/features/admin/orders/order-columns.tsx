import type { Order } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import type { TableColumnsType } from 'antd';
import { showReceiptDate } from '../../../shared/orders/receipt-date';
import { useProductNames } from '../products/use-product-names';
import { BuyerAddress, OrderBadges, OrderLink } from './order-parts';

const createColumns = (showsProduct: boolean): TableColumnsType<Order> => [
  {
    title: 'Order',
    render: (_, order) => (
      <>
        <OrderLink order={order} />
        <div className="max-w-32 truncate text-xs text-muted md:hidden">
          <BuyerAddress order={order} />
        </div>
        {showsProduct && (
          <div
            className="max-w-32 truncate text-xs text-muted md:max-w-56"
            title={order.productName}
          >
            {order.productName}
          </div>
        )}
      </>
    ),
  },
  {
    title: 'Buyer',
    responsive: ['md'],
    render: (_, order) => (
      <div className="max-w-72 *:truncate">
        <div>
          <BuyerAddress order={order} />
        </div>
        <div className="text-xs text-muted">{order.company}</div>
      </div>
    ),
  },
  {
    title: 'Date (UTC)',
    responsive: ['md'],
    render: (_, { paidOn, createdAt }) => (
      <span className="whitespace-nowrap">{showReceiptDate(paidOn ?? createdAt, 'medium')}</span>
    ),
  },
  { title: 'Status', render: (_, order) => <OrderBadges order={order} /> },
  { title: 'Seats', responsive: ['md'], dataIndex: 'seats', align: 'right' },
  {
    title: 'Amount',
    align: 'right',
    render: (_, { amount, refunded, currency }) => (
      <div className="whitespace-nowrap tabular-nums">
        {formatMoney(amount, currency)}
        {refunded > 0 && (
          <div className="text-xs text-muted">{formatMoney(refunded, currency)} refunded</div>
        )}
      </div>
    ),
  },
];

export const useOrderColumns = () => createColumns(useProductNames().hasSeveral);
