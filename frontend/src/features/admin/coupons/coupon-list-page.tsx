import type { Coupon } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Table, type TableColumnsType } from 'antd';
import { useMatch } from 'react-router-dom';
import { useProductNames } from '../products/use-product-names';
import { AddButton } from '../ui/add-button';
import { horizontalScroll } from '../ui/horizontal-scroll';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { RecordLink } from '../ui/record-link';
import { useDialogRoute } from '../ui/use-dialog-route';
import { useListParams } from '../ui/use-list-params';
import { CouponDialog } from './coupon-dialog';
import {
  COUPON_LIST,
  CouponExpiry,
  CouponProduct,
  CouponStatus,
  CouponUses,
  describeDiscount,
  WithdrawButton,
} from './coupon-parts';
import { couponsQuery } from './queries';

const EMPTY_TEXT = 'No coupons yet. Choose Add Coupon to offer a discount at checkout.';

const createColumns = (now: number, showsProduct: boolean): TableColumnsType<Coupon> => [
  {
    title: 'Code',
    render: (_, { code }) => (
      <RecordLink to={`${COUPON_LIST.to}/${code}`} className="font-medium">
        {code}
      </RecordLink>
    ),
  },
  { title: 'Discount', render: (_, coupon) => describeDiscount(coupon) },
  {
    title: 'Product',
    hidden: !showsProduct,
    render: (_, coupon) => <CouponProduct coupon={coupon} />,
  },
  { title: 'Uses', render: (_, coupon) => <CouponUses coupon={coupon} /> },
  { title: 'Expires', render: (_, coupon) => <CouponExpiry coupon={coupon} /> },
  { title: 'Status', render: (_, coupon) => <CouponStatus coupon={coupon} now={now} /> },
  {
    title: 'Actions',
    align: 'right',
    render: (_, coupon) => <WithdrawButton coupon={coupon} size="small" />,
  },
];

export default function CouponListPage() {
  const { paging, pagination } = useListParams();
  const coupons = useQuery(couponsQuery(paging));
  const { hasSeveral } = useProductNames();
  const dialog = useDialogRoute(COUPON_LIST.to);
  const isCreating = useMatch(`${COUPON_LIST.to}/new`) !== null;

  return (
    <Page
      title="Coupons"
      actions={
        <AddButton
          onClick={() => {
            dialog.open('new');
          }}
        >
          Add Coupon
        </AddButton>
      }
    >
      <QueryResult load={coupons} what="the coupons">
        {({ items, total }) => (
          <Table
            rowKey="code"
            size="middle"
            columns={createColumns(coupons.dataUpdatedAt, hasSeveral)}
            dataSource={items}
            pagination={pagination(total)}
            {...horizontalScroll('max-content')}
            locale={{ emptyText: <span className="text-muted">{EMPTY_TEXT}</span> }}
          />
        )}
      </QueryResult>
      {isCreating && <CouponDialog onClosed={dialog.close} />}
    </Page>
  );
}
