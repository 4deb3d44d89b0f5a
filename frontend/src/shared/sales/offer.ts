import type { Offer } from '@academy/api-types';
import { formatMoney } from '@academy/contracts/money';

export const formatPrice = ({ price, currency }: Offer) => formatMoney(price, currency);

export const describeGuarantee = ({ guaranteeDays }: Offer) =>
  guaranteeDays > 0 ? `${guaranteeDays}-day money-back guarantee` : null;

export function describeTerms(offer: Offer): string {
  const guarantee = describeGuarantee(offer);
  return `${formatPrice(offer)} once, with lifetime access${guarantee ? ` and our ${guarantee}` : ''}.`;
}
