import type { ManagedProduct } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';
import { Button, Table } from 'antd';
import { Link } from 'react-router-dom';
import { useCan } from '../../../shared/account/use-can';
import { pricingPath } from '../../../shared/sales/product';
import { Badge } from '../../../shared/ui/badge';
import { joinNames } from '../ui/join-names';
import { SaleButton } from './sale-button';
import { SaleStatus } from './sale-status';

interface Props {
  products: ManagedProduct[];
  onEdit: (productId: string) => void;
}

export function ProductTable({ products, onEdit }: Props) {
  const mayEdit = useCan('offer:write');
  const showActions = (product: ManagedProduct) => (
    <div className="flex flex-wrap gap-2 md:justify-end">
      <Button
        size="small"
        aria-label={`Edit ${product.name}`}
        onClick={() => {
          onEdit(product.id);
        }}
      >
        Edit
      </Button>
      <SaleButton product={product} />
    </div>
  );

  return (
    <Table
      size="middle"
      rowKey="id"
      dataSource={products}
      pagination={false}
      columns={[
        {
          title: 'Product',
          render: (_, product) => (
            <>
              <Name product={product} />
              <div className="mt-2 grid gap-2 md:hidden">
                <SaleStatus product={product} />
                {mayEdit && showActions(product)}
              </div>
            </>
          ),
        },
        {
          title: 'Price',
          align: 'right',
          render: (_, { price, currency }) => (
            <span className="whitespace-nowrap tabular-nums">
              {price === null ? 'None' : formatMoney(price, currency)}
            </span>
          ),
        },
        {
          title: 'Status',
          responsive: ['md'],
          render: (_, product) => <SaleStatus product={product} />,
        },
        {
          title: 'Actions',
          align: 'right',
          responsive: ['md'],
          hidden: !mayEdit,
          render: (_, product) => showActions(product),
        },
      ]}
    />
  );
}

function Name({ product }: { product: ManagedProduct }) {
  const { id, kind, name, courseIds, courses, saleStatus } = product;

  return (
    <div className="wrap-anywhere">
      <bdi className="font-medium">
        {saleStatus === 'on_sale' ? (
          <Link to={pricingPath({ productId: id, courseIds })}>{name}</Link>
        ) : (
          name
        )}
      </bdi>{' '}
      {kind === 'bundle' && (
        <>
          <Badge>Bundle</Badge>
          <p className="text-xs text-muted">{joinNames(courses.map(({ title }) => title))}</p>
        </>
      )}
    </div>
  );
}
