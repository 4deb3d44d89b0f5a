import type { Order } from '@academy/contracts';
import { Button, Table } from 'antd';
import { Download } from 'lucide-react';
import { adminPath, useList } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { useListing } from '../ui/use-list-params';
import { ORDER_COLUMNS } from './order-columns';
import { OrderFilters } from './order-filters';
import { OrderProblems } from './order-problems';
import { RevenueTotals } from './revenue-totals';

export function Orders() {
  const { filters, change, paging, pagination } = useListing();
  const orders = useList<Order>('orders', { ...filters, ...paging });
  const emptyText =
    Object.keys(filters).length > 0
      ? 'No order matches. Try fewer filters.'
      : 'No orders yet. They appear here as soon as someone starts a checkout.';

  return (
    <>
      <OrderProblems />
      <RevenueTotals />
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-lg">Orders</h2>
        <Button
          href={adminPath('orders.csv', filters)}
          download
          disabled={!orders.data?.total}
          icon={<Download className="size-4" />}
        >
          Export CSV
        </Button>
      </div>
      <OrderFilters filters={filters} change={change} />
      <Read load={orders} what="the orders">
        {({ items, total }) => (
          <Table
            rowKey="id"
            size="middle"
            columns={ORDER_COLUMNS}
            dataSource={items}
            loading={orders.isPlaceholderData}
            pagination={pagination(total)}
            {...sideways(true)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </Read>
    </>
  );
}
