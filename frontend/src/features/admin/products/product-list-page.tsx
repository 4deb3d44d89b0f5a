import { useQuery } from '@tanstack/react-query';
import { useMatch } from 'react-router-dom';
import { useCan } from '../../../shared/account/use-can';
import { AddButton } from '../ui/add-button';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { useDialogRoute } from '../ui/use-dialog-route';
import { PRODUCTS_PATH } from './paths';
import { ProductDialog } from './product-dialog';
import { ProductTable } from './product-table';
import { productsQuery } from './queries';

export default function ProductListPage() {
  const products = useQuery(productsQuery);
  const mayEdit = useCan('offer:write');
  const dialog = useDialogRoute(PRODUCTS_PATH);
  const openId = useMatch(`${PRODUCTS_PATH}/:id`)?.params.id;
  const edited = products.data?.find(({ id }) => id === openId);
  const currency = products.data?.[0]?.currency;

  return (
    <Page
      title="Products"
      description="Each course has a product of its own. A bundle sells several courses for one price."
      actions={
        mayEdit && (
          <AddButton
            onClick={() => {
              dialog.open('new');
            }}
          >
            Add Bundle
          </AddButton>
        )
      }
    >
      <QueryResult load={products} what="the products">
        {(list) => <ProductTable products={list} onEdit={dialog.open} />}
      </QueryResult>
      {mayEdit && currency && (openId === 'new' || edited) && (
        <ProductDialog key={openId} product={edited} currency={currency} onClosed={dialog.close} />
      )}
    </Page>
  );
}
