import { isListed, type GuardedCourse } from '../access';
import { MAIN_COURSE_ID } from '../catalogue/course-id';
import type { PricedProduct } from './product.contract';
import { MAIN_PRODUCT_ID } from './product-id';

/** `unlisted` has a course that is a draft, archived or by invitation. `free` has only free ones. */
export type SaleStatus = 'on_sale' | 'off_sale' | 'unlisted' | 'free' | 'unpriced';

/** Whether a product is sold, and if not, why. `courses` are those of its courses that exist. */
export function findSaleStatus(product: PricedProduct, courses: GuardedCourse[]): SaleStatus {
  const listed = courses.filter(isListed);
  if (!product.onSale) return 'off_sale';
  if (listed.length === 0 || listed.length < product.courseIds.length) return 'unlisted';
  if (listed.every(({ access }) => access === 'free')) return 'free';
  return product.price === null ? 'unpriced' : 'on_sale';
}

/** A course's own product, until an admin first edits it. */
export const toUnpricedProduct = (productId: string) => ({
  id: productId,
  version: 1,
  name: null,
  courseIds: [productId === MAIN_PRODUCT_ID ? MAIN_COURSE_ID : productId],
  price: null,
  onSale: true,
});
