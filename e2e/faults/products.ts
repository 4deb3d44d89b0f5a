import { eventually, newPricedCourse, readBody } from '@academy/testing';
import { PAID_MODULE } from '../support/tiny-course';

/**
 * The main course, a second one, and a bundle of both. Each costs more than one of the shoppers'
 * part refunds, and less than all of them.
 */
export async function createProducts(admin, gateways) {
  const main = { id: 'main', name: 'main', lesson: PAID_MODULE };
  const { id, productId, lesson } = await newPricedCourse(admin, { price: 79 });
  const second = { id, name: 'second', lesson };
  const bundle = await readBody(
    admin.post('/api/admin/products', { name: 'Both', price: 119, courseIds: [main.id, id] }),
  );
  for (const gateway of gateways)
    await eventually(() => gateway.post('/api/quote', { productId: bundle.id }).expect(200));

  return {
    // A checkout that names no product is for the main course.
    main: { id: undefined, courses: [main] },
    second: { id: productId, courses: [second] },
    bundle: { id: bundle.id, courses: [main, second] },
  };
}
