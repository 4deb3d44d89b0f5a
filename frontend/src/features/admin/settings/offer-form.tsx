import type { Offer, Seller } from '@academy/contracts';
import { CURRENCY_CODES } from '@academy/contracts/money';
import { Form, Select } from 'antd';
import { api } from '../../../shared/api/client';
import type { NumberRule } from '../../../shared/numbers/read-number';
import { moneyRule } from '../forms/money-rule';
import { NumberItem } from '../forms/number-input';
import { adminPath } from '../api/use-admin-mutation';
import { Heading, Pair, Text } from './fields';
import { SettingsForm } from './settings-form';

type Stored = Offer & { seller: Seller; version: number };

const PATH = adminPath('offer');
const GUARANTEE_DAYS: NumberRule = { kind: 'count', min: 0, max: 180 };

const draftOf = ({ name, price, currency, guaranteeDays, seller, version }: Stored) => ({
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
      read={() => api.get<Stored>(PATH).then(draftOf)}
      save={(draft) => api.put<Stored>(PATH, draft).then(draftOf)}
    >
      <Text
        name="name"
        label="Course title"
        hint="On the pricing page, receipts and certificates."
      />
      <Pair>
        <Price />
        <Form.Item name="currency" label="Currency" extra="The price is not converted." required>
          <Select showSearch options={CURRENCY_CODES.map((value) => ({ value }))} />
        </Form.Item>
      </Pair>
      <NumberItem
        name="guaranteeDays"
        label="Money-back guarantee, in days"
        extra="0 for none, and at most 180."
        rule={GUARANTEE_DAYS}
      />
      <Heading>The seller on receipts</Heading>
      <Text name={['seller', 'name']} label="Legal name" />
      <Text name={['seller', 'address']} label="Address" rows={3} optional />
      <Pair>
        <Text name={['seller', 'vatNumber']} label="VAT number" optional />
        <Text name={['seller', 'email']} label="E-mail address" type="email" optional />
      </Pair>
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
