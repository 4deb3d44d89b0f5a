import type { Order } from '@academy/api-types';
import { createStorageItem, isShapedLike } from '../lib/storage-item';

export const EMPTY_DRAFT = {
  email: '',
  seats: '',
  /** The `seats` in the address when the draft was begun. A link for another number overrules it. */
  linkedSeats: '',
  couponCode: '',
  /** The code that has been applied, if any. */
  appliedCoupon: '',
  company: '',
  address: '',
  vatNumber: '',
};

/** What has been typed in the order form. */
export type OrderDraft = typeof EMPTY_DRAFT;

/** It lasts as long as the tab, and each account has its own. */
export const storedOrderDraft = (userId = 'visitor') =>
  createStorageItem('sessionStorage', `academy.order.draft.${userId}`, (value) =>
    isShapedLike(EMPTY_DRAFT, value),
  );

/** Once it is paid, the next order starts with an empty form. */
export function clearOrderDraft({ paidAt, buyerId }: Order): void {
  if (!paidAt) return;
  storedOrderDraft().write(null);
  if (buyerId) storedOrderDraft(buyerId).write(null);
}
