import type { Offer } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';

export const priceOf = ({ price, currency }: Offer) => formatMoney(price, currency);

export const guaranteeOf = ({ guaranteeDays }: Offer) =>
  guaranteeDays > 0 ? `${guaranteeDays}-day money-back guarantee` : null;

export function termsOf(offer: Offer): string {
  const guarantee = guaranteeOf(offer);
  return `${priceOf(offer)} once, with lifetime access${guarantee ? ` and our ${guarantee}` : ''}.`;
}
