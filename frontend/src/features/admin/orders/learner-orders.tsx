import type { Order } from '@academy/contracts';
import { Table, type TableColumnType } from 'antd';
import { useState } from 'react';
import { useList } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { ORDER_COLUMNS } from './order-columns';

const PAGE_SIZE = 10;

/** One user's own orders, and those of others in which they hold a seat. */
export function LearnerOrders({ userId }: { userId: string }) {
  // Not in the address, which the other lists of their page share.
  const [page, setPage] = useState(1);
  const paging = { limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE };
  const orders = useList<Order>('orders', { userId, ...paging });
  const part: TableColumnType<Order> = {
    title: 'Their part',
    responsive: ['md'],
    render: (_, { buyerId }) => (buyerId === userId ? 'Bought it' : 'Holds a seat'),
  };

  return (
    <Read load={orders} what="the orders">
      {({ items, total }) =>
        total === 0 ? (
          <p className="text-muted">They have no orders, and no seat in a team.</p>
        ) : (
          <Table
            rowKey="id"
            size="small"
            columns={[...ORDER_COLUMNS.slice(0, 1), part, ...ORDER_COLUMNS.slice(1)]}
            dataSource={items}
            {...sideways(true)}
            pagination={{
              ...{ total, current: page, pageSize: PAGE_SIZE, onChange: setPage },
              ...{ hideOnSinglePage: true, showSizeChanger: false },
            }}
          />
        )
      }
    </Read>
  );
}
