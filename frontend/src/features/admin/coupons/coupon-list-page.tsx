import type { Coupon } from '@academy/contracts';
import { formatMoney } from '@academy/contracts/money';
import { Button, Table, type TableColumnsType } from 'antd';
import { Plus } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { api } from '../../../shared/api/client';
import { Badge } from '../../../shared/ui/badge';
import { adminPath, useList, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { sideways } from '../ui/horizontal-scroll';
import { useConfirm } from '../ui/use-confirm';
import { useListing } from '../ui/use-list-params';
import { When } from '../ui/date-time';
import { CouponDialog } from './coupon-dialog';

function whyOver({ withdrawn, expiresAt, uses, maxUses }: Coupon, now: number) {
  if (withdrawn) return 'Withdrawn';
  if (expiresAt && Date.parse(expiresAt) <= now) return 'Expired';
  return maxUses !== null && uses >= maxUses ? 'Used up' : undefined;
}

const columnsAt = (now: number): TableColumnsType<Coupon> => [
  { title: 'Code', render: (_, { code }) => <span className="font-medium">{code}</span> },
  {
    title: 'Discount',
    render: (_, { percentOff, amountOff, currency }) =>
      amountOff && currency ? `${formatMoney(amountOff, currency)} off` : `${percentOff}% off`,
  },
  {
    title: 'Uses',
    render(_, { code, uses, maxUses }) {
      const count = maxUses === null ? String(uses) : `${uses} of ${maxUses}`;
      if (uses === 0) return count;
      return (
        <Link to={`/admin/sales?search=${code}`} aria-label={`${count}: orders with ${code}`}>
          {count}
        </Link>
      );
    },
  },
  {
    title: 'Expires',
    render: (_, { expiresAt }) => (expiresAt ? <When at={expiresAt} /> : 'Never'),
  },
  {
    title: 'Status',
    render(_, coupon) {
      const over = whyOver(coupon, now);
      return <Badge tone={over ? 'neutral' : 'success'}>{over ?? 'Active'}</Badge>;
    },
  },
  {
    title: 'Actions',
    align: 'right',
    render: (_, { code, withdrawn }) => !withdrawn && <Withdraw code={code} />,
  },
];

export function Coupons() {
  const { paging, pagination } = useListing();
  const coupons = useList<Coupon>('coupons', paging);
  const [isCreating, setCreating] = useState(false);
  const emptyText = 'No coupons yet. Choose Add Coupon to offer a discount at checkout.';

  return (
    <>
      <div className="flex items-center justify-between gap-3">
        <h2 className="text-lg">Coupons</h2>
        <Button
          type="primary"
          icon={<Plus className="size-4" />}
          onClick={() => {
            setCreating(true);
          }}
        >
          Add Coupon
        </Button>
      </div>
      <Read load={coupons} what="the coupons">
        {({ items, total }) => (
          <Table
            rowKey="code"
            size="middle"
            columns={columnsAt(coupons.dataUpdatedAt)}
            dataSource={items}
            pagination={pagination(total)}
            {...sideways('max-content')}
            locale={{ emptyText: <span className="text-muted">{emptyText}</span> }}
          />
        )}
      </Read>
      {isCreating && (
        <CouponDialog
          onClosed={() => {
            setCreating(false);
          }}
        />
      )}
    </>
  );
}

function Withdraw({ code }: { code: string }) {
  const confirm = useConfirm();
  const withdraw = useWrite(() => api.delete(adminPath(`coupons/${code}`)), {
    done: 'Coupon withdrawn',
  });
  const ask = () => {
    confirm(
      {
        title: `Withdraw ${code}?`,
        content: 'Orders that have it keep their discount. The code can never be used again.',
        okText: 'Withdraw',
      },
      () => withdraw.mutateAsync(),
    );
  };

  return (
    <Button
      size="small"
      danger
      loading={withdraw.isPending}
      aria-label={`Withdraw ${code}`}
      onClick={ask}
    >
      Withdraw
    </Button>
  );
}
