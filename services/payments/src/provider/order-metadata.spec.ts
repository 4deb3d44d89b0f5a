import { randomUUID } from 'node:crypto';
import { parseMetadata, toMetadata } from './order-metadata';

const courseIds = ['main', ...Array.from({ length: 20 }, () => randomUUID())];
const order = {
  id: randomUUID(),
  placedAt: '2027-03-01T12:00:00.000Z',
  productId: randomUUID(),
  courseIds,
  name: 'Everything',
  unitPrice: 8900,
  currency: 'USD',
  guaranteeDays: 0,
  seats: 1,
  amount: 8900,
  couponUses: 0,
};
const metadata = toMetadata(order, {});

it('takes a payment that names no product for one of the main course', () => {
  const { productId, courseCount, courses1, courses2, ...released } = metadata;
  expect(parseMetadata(released, 'live')).toMatchObject({
    productId: 'lifetime',
    courseIds: ['main'],
  });
});

it.each([{ courses2: undefined }, { courses1: 'bread' }, { productId: undefined }])(
  'describes no order once its product has been edited to %j',
  (changes) => {
    expect(parseMetadata(metadata, 'live')).toMatchObject({ courseIds });
    expect(parseMetadata({ ...metadata, ...changes }, 'live')).toBeUndefined();
  },
);
