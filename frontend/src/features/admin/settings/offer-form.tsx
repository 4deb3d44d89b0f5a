import type { Offer, OfferChange } from '@academy/api-types';
import { CURRENCY_CODES } from '@academy/contracts/money';
import { Form, Select } from 'antd';
import type { Answer } from '../../../shared/api/operations';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { moneyRule } from '../forms/money-rule';
import { NumberItem } from '../forms/number-input';
import { FieldPair, FormHeading, TextItem } from './fields';
import { fetchOffer, updateOffer } from './queries';
import { SettingsForm } from './settings-form';

type StoredOffer = Answer<'get', '/api/admin/offer'>;

const GUARANTEE_DAYS: NumberRule = { kind: 'count', min: 0, max: 180 };

const toFormValues = ({ name, price, currency, guaranteeDays, seller, version }: StoredOffer) => ({
  name,
  price,
  currency,
  guaranteeDays,
  seller,
  version,
});

export function OfferForm() {
  return (
    <SettingsForm
      id="offer"
      title="Price and seller"
      about="A change holds for new orders. Paid ones keep their price, guarantee and seller."
      read={() => fetchOffer().then(toFormValues)}
      save={(values: OfferChange) => updateOffer(values).then(toFormValues)}
    >
      <TextItem
        name="name"
        label="Course title"
        hint="On the pricing page, receipts and certificates."
      />
      <FieldPair>
        <Price />
        <Form.Item name="currency" label="Currency" extra="The price is not converted." required>
          <Select showSearch options={CURRENCY_CODES.map((value) => ({ value }))} />
        </Form.Item>
      </FieldPair>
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

function Price() {
  const currency = Form.useWatch<Offer['currency'] | undefined>('currency') ?? 'USD';
  return (
    <NumberItem
      name="price"
      label="Price"
      extra="Of one seat. No tax is added."
      rule={moneyRule(currency, 999_999)}
      dependencies={['currency']}
    />
  );
}
