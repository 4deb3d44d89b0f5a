import type { OrderTerms } from '@academy/contracts';

/** Whether every course of an order, or of a product, is among these. */
export const coversAll = (courseIds: string[], order: Pick<OrderTerms, 'courseIds'>) =>
  order.courseIds.every((id) => courseIds.includes(id));
