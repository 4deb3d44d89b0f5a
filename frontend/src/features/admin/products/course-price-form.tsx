import type { Course, ManagedProduct, ProductChange } from '@academy/api-types';
import { ownProductId } from '@academy/contracts/product-id';
import { useQuery } from '@tanstack/react-query';
import { Form, Switch } from 'antd';
import { Link } from 'react-router-dom';
import { SettingsForm } from '../settings/settings-form';
import { joinNames } from '../ui/join-names';
import { QueryResult } from '../ui/query-result';
import { PRODUCTS_PATH } from './paths';
import { PriceItem } from './price-item';
import { fetchProduct, productsQuery, updateProduct } from './queries';
import { SaleStatus } from './sale-status';

const toFormValues = ({ price, onSale, version }: ManagedProduct) => ({ price, onSale, version });

/** The part of a course's page that edits the course's own product. */
export function CoursePriceForm({ course }: { course: Course }) {
  return (
    <QueryResult load={useQuery(productsQuery)} what="the price">
      {(products) => {
        const own = products.find(({ id }) => id === ownProductId(course.id));
        const bundles = products.filter(
          ({ kind, courseIds }) => kind === 'bundle' && courseIds.includes(course.id),
        );
        return own && <PriceForm product={own} bundles={bundles} />;
      }}
    </QueryResult>
  );
}

function PriceForm({ product, bundles }: { product: ManagedProduct; bundles: ManagedProduct[] }) {
  const { id, currency } = product;

  return (
    <SettingsForm
      id={`product-${id}`}
      title="Price"
      about="What the course costs on its own. A change holds for new orders."
      read={() => fetchProduct(id).then(toFormValues)}
      save={(changes: ProductChange) => updateProduct(id, changes).then(toFormValues)}
    >
      <div className="mb-5">
        <SaleStatus product={product} />
      </div>
      <PriceItem currency={currency} />
      <Form.Item
        name="onSale"
        label="Sell it on its own"
        extra="Switch this off to sell it only in bundles."
        required
      >
        <Switch />
      </Form.Item>
      <p className="mb-5 text-muted">
        {bundles.length > 0 && `It is part of ${joinNames(bundles.map(({ name }) => name))}. `}
        Bundles are under{' '}
        <Link to={PRODUCTS_PATH} className="underline">
          Products
        </Link>
        .
      </p>
    </SettingsForm>
  );
}
