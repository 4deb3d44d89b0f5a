import { defineUpcaster } from '../upcaster';
import type { CouponTerms } from './coupon.contract';
import { MAIN_PRODUCT_ID } from './product-id';

const CREATED = 'academy.payments.coupon-created.v1';

// A coupon that was given out for the one course must not open those that came later.
defineUpcaster({
  from: CREATED,
  to: CREATED,
  upcast: (terms: Omit<CouponTerms, 'productId'>) => ({ productId: MAIN_PRODUCT_ID, ...terms }),
});
