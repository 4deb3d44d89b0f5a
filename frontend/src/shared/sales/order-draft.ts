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

/** It lasts as long as the tab, and each account has its own for each product. */
export const storedOrderDraft = (productId: string, userId = 'visitor') =>
  createStorageItem('sessionStorage', `academy.order.draft.${userId}.${productId}`, (value) =>
    isShapedLike(EMPTY_DRAFT, value),
  );

/** Once it is paid, the next order starts with an empty form. */
export function clearOrderDraft({ productId, paidAt, buyerId }: Order): void {
  if (!paidAt) return;
  storedOrderDraft(productId).write(null);
  if (buyerId) storedOrderDraft(productId, buyerId).write(null);
}
