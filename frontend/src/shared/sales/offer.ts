import type { Offer } from '@academy/contracts';
import { formatMoney } from '@academy/contracts/money';
import { queryOptions } from '@tanstack/react-query';
import { siteQuery } from '../account/site';
import { api } from '../api/client';

/**
 * Null when access is open. Screens that sell read this and not the site's copy, because the call
 * also sets the cookie by which two tabs share one order.
 */
export const offerQuery = queryOptions({
  queryKey: [...siteQuery.queryKey, 'offer'],
  queryFn: async () => (await api.get<Offer[]>('/api/subscription-plans'))[0] ?? null,
});

export const priceOf = ({ price, currency }: Offer) => formatMoney(price, currency);

export const guaranteeOf = ({ guaranteeDays }: Offer) =>
  guaranteeDays > 0 ? `${guaranteeDays}-day money-back guarantee` : null;

export function termsOf(offer: Offer): string {
  const guarantee = guaranteeOf(offer);
  return `${priceOf(offer)} once, with lifetime access${guarantee ? ` and our ${guarantee}` : ''}.`;
}
