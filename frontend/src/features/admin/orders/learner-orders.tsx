import type { Order } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Table, type TableColumnType } from 'antd';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { useOrderColumns } from './order-columns';
import { ordersQuery } from './queries';

/** One user's own orders, and those of others in which they hold a seat. */
export function LearnerOrders({ userId }: { userId: string }) {
  const { paging, pagination } = useListParams({ pageParam: 'ordersPage', pageSize: 10 });
  const orders = useQuery(ordersQuery({ userId, ...paging }));
  const columns = useOrderColumns();
  const part: TableColumnType<Order> = {
    title: 'Their part',
    responsive: ['md'],
    render: (_, { buyerId }) => (buyerId === userId ? 'Bought it' : 'Holds a seat'),
  };

  return (
    <QueryResult load={orders} what="the orders">
      {({ items, total }) =>
        total === 0 ? (
          <p className="text-muted">They have no orders, and no seat in a team.</p>
        ) : (
          <Table
            rowKey="id"
            size="small"
            columns={columns.toSpliced(1, 0, part)}
            dataSource={items}
            {...horizontalScroll(true)}
            pagination={{ ...pagination(total), hideOnSinglePage: true }}
          />
        )
      }
    </QueryResult>
  );
}
