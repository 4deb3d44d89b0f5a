import { useQuery } from '@tanstack/react-query';
import { Button, Table } from 'antd';
import { Download } from 'lucide-react';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { Page } from '../ui/page';
import { Permitted } from '../ui/permitted';
import { QueryResult } from '../ui/query-result';
import { useListParams } from '../ui/use-list-params';
import { useOrderColumns } from './order-columns';
import { OrderFilters, toOrderFilter } from './order-filters';
import { OrderProblems } from './order-problems';
import { ordersCsvUrl, ordersQuery } from './queries';
import { RevenueTotals } from './revenue-totals';
import { SalesFilters } from './sales-filters';
import { StrandedTeamsAlert } from './stranded-teams-alert';

export default function OrderListPage() {
  const { filters, change, paging, pagination } = useListParams();
  const columns = useOrderColumns();
  const filter = toOrderFilter(filters);
  const orders = useQuery(ordersQuery({ ...filter, ...paging }));
  const emptyText =
    Object.keys(filters).length > 0
      ? 'No order matches. Try fewer filters.'
      : 'No orders yet. They appear here as soon as someone starts a checkout.';

  return (
    <Page
      title="Orders"
      actions={
        <Button
          href={ordersCsvUrl(filter)}
          download
          disabled={!orders.data?.total}
          icon={<Download className="size-4" />}
        >
          Export CSV
        </Button>
      }
    >
      <Permitted to="teams:write">
        <StrandedTeamsAlert />
      </Permitted>
      <OrderProblems />
      <SalesFilters filters={filters} change={change} />
      <RevenueTotals courseId={filter.courseId} productId={filter.productId} />
      <OrderFilters filters={filters} change={change} />
      <QueryResult load={orders} what="the orders">
        {({ items, total }) => (
          <Table
            rowKey="id"
            size="middle"
            columns={columns}
            dataSource={items}
            loading={orders.isPlaceholderData}
            pagination={pagination(total)}
            {...horizontalScroll(true)}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </QueryResult>
    </Page>
  );
}
