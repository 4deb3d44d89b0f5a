import type { Currency } from '@academy/contracts/money';
import type { ComponentProps } from 'react';
import { moneyRule } from '../forms/money-rule';
import { NumberItem } from '../forms/number-input';

const MAX_PRICE = 999_999;

type Props = { currency: Currency } & Omit<ComponentProps<typeof NumberItem>, 'rule' | 'suffix'>;

/** The price of one seat of a product. */
export function PriceItem({ currency, ...item }: Props) {
  return (
    <NumberItem
      name="price"
      label="Price"
      extra="Of one seat. No tax is added."
      rule={moneyRule(currency, MAX_PRICE)}
      suffix={currency}
      {...item}
    />
  );
}
