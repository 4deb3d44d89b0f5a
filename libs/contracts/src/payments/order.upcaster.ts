import { MAIN_COURSE_ID } from '../catalogue/course-id';
import { defineUpcaster } from '../upcaster';
import type { OrderTerms, Owner } from './order.events';
import { MAIN_PRODUCT_ID } from './product-id';

interface StoredOrder extends Owner {
  orderId: string;
  terms: Omit<OrderTerms, 'productId' | 'courseIds'>;
  at: string;
}

const PLACED = 'academy.payments.order-placed.v1';

defineUpcaster({
  from: PLACED,
  to: PLACED,
  upcast: (order: StoredOrder) => ({
    ...order,
    terms: { productId: MAIN_PRODUCT_ID, courseIds: [MAIN_COURSE_ID], ...order.terms },
  }),
});
