import type { Offer, OfferChange } from '@academy/api-types';
import { CURRENCY_CODES, formatMoney } from '@academy/contracts/money';
import { MAIN_PRODUCT_ID } from '@academy/contracts/product-id';
import { useQuery } from '@tanstack/react-query';
import { Form, Select } from 'antd';
import { Link } from 'react-router-dom';
import type { Answer } from '../../../shared/api/operations';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { NumberItem } from '../forms/number-input';
import { PRODUCTS_PATH } from '../products/paths';
import { PriceItem } from '../products/price-item';
import { productsQuery } from '../products/queries';
import { QueryResult } from '../ui/query-result';
import { FieldPair, FormHeading, TextItem } from './fields';
import { fetchOffer, updateOffer } from './queries';
import { SettingsForm } from './settings-form';

type StoredOffer = Answer<'get', '/api/admin/offer'>;
type Products = Answer<'get', '/api/admin/products'>;

interface Values extends OfferChange {
  /** By product. The form has these only while it has a new currency. */
  newPrices?: Record<string, number>;
}

const GUARANTEE_DAYS: NumberRule = { kind: 'count', min: 0, max: 180 };

const toFormValues = ({ name, price, currency, guaranteeDays, seller, version }: StoredOffer) => ({
  name,
  price,
  currency,
  guaranteeDays,
  seller,
  version,
});

function toChange({ newPrices, ...fields }: Values, base: { name: string }): OfferChange {
  // The title is the course's, whose changes the offer's version does not show.
  const values = { ...fields, name: fields.name === base.name ? undefined : fields.name };
  if (!newPrices) return values;
  const { [MAIN_PRODUCT_ID]: price, ...others } = newPrices;
  const prices = Object.entries(others).map(([productId, each]) => ({ productId, price: each }));
  return { ...values, price, prices };
}

export function OfferForm() {
  return (
    <SettingsForm
      id="offer"
      title="Price and seller"
      about="A change holds for new orders. Paid ones keep their price, guarantee and seller."
      read={() => fetchOffer().then(toFormValues)}
      save={(values: Values, base) => updateOffer(toChange(values, base)).then(toFormValues)}
    >
      <QueryResult load={useQuery(productsQuery)} what="the prices">
        {(products) => (products.length > 1 ? <AllPrices products={products} /> : <SolePrice />)}
      </QueryResult>
      <NumberItem
        name="guaranteeDays"
        label="Money-back guarantee, in days"
        extra="0 for none, and at most 180."
        rule={GUARANTEE_DAYS}
      />
      <FormHeading>The seller on receipts</FormHeading>
      <TextItem name={['seller', 'name']} label="Legal name" />
      <TextItem name={['seller', 'address']} label="Address" rows={3} optional />
      <FieldPair>
        <TextItem name={['seller', 'vatNumber']} label="VAT number" optional />
        <TextItem name={['seller', 'email']} label="E-mail address" type="email" optional />
      </FieldPair>
    </SettingsForm>
  );
}

const useCurrency = () => Form.useWatch<Offer['currency'] | undefined>('currency');

function CurrencyItem({ hint }: { hint: string }) {
  return (
    <Form.Item name="currency" label="Currency" extra={hint} required>
      <Select showSearch options={CURRENCY_CODES.map((value) => ({ value }))} />
    </Form.Item>
  );
}

function SolePrice() {
  const currency = useCurrency() ?? 'USD';

  return (
    <>
      <TextItem
        name="name"
        label="Course title"
        hint="On the pricing page, receipts and certificates."
      />
      <FieldPair>
        <PriceItem currency={currency} dependencies={['currency']} />
        <CurrencyItem hint="The price is not converted." />
      </FieldPair>
    </>
  );
}

/** A new currency is taken only together with a price in it for everything that is sold. */
function AllPrices({ products }: { products: Products }) {
  const currency = useCurrency();
  const toReprice = products.filter(
    ({ id, price, onSale }) => price !== null && (onSale || id === MAIN_PRODUCT_ID),
  );

  return (
    <>
      <p className="mb-5">
        Each course and bundle has its own price, under{' '}
        <Link to={PRODUCTS_PATH} className="underline">
          Products
        </Link>
        . What is here holds for all of them.
      </p>
      <CurrencyItem hint="Prices are not converted: a new currency asks for each of them again." />
      {currency && currency !== products[0]?.currency && (
        <FieldPair>
          {toReprice.map((product) => (
            <PriceItem
              key={product.id}
              name={['newPrices', product.id]}
              label={`Price of ${product.name}`}
              extra={
                product.price !== null &&
                `It is now ${formatMoney(product.price, product.currency)}.`
              }
              currency={currency}
              dependencies={['currency']}
              preserve={false}
            />
          ))}
        </FieldPair>
      )}
    </>
  );
}
