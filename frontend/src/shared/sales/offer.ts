import type { Offer, Site } from '@academy/api-types';
import { isFree } from '@academy/contracts/access';
import { formatMoney } from '@academy/contracts/money';

/** Whether anyone who signs in has all of the site's course. */
export const isFreeCourse = ({ course, accessMode }: Site) =>
  course ? isFree(course, accessMode) : false;

export const formatPrice = ({ price, currency }: Offer) => formatMoney(price, currency);

export const describeGuarantee = ({ guaranteeDays }: Offer) =>
  guaranteeDays > 0 ? `${guaranteeDays}-day money-back guarantee` : null;

export function describeTerms(offer: Offer): string {
  const guarantee = describeGuarantee(offer);
  return `${formatPrice(offer)} once, with lifetime access${guarantee ? ` and our ${guarantee}` : ''}.`;
}
