import { given } from '@academy/testing';
import { productDecider } from './product.decider';

const input = { name: 'Baking', price: 149, courseIds: ['bread', 'cakes'], onSale: true };
const edit = (changes, currency = 'USD') => ({
  type: 'edit',
  productId: 'bread',
  changes,
  currency,
});
const bundle = given(productDecider).after({
  type: 'create',
  productId: 'both',
  input,
  currency: 'USD',
});

it('keeps what is not changed, and stores the price in minor units with its currency', () => {
  expect(bundle.after(edit({ price: 12_000 }, 'JPY')).state).toEqual({
    id: 'both',
    version: 2,
    name: 'Baking',
    courseIds: ['bread', 'cakes'],
    price: { amount: 12_000, currency: 'JPY' },
    onSale: true,
  });
  expect(bundle.when(edit({ price: 149, name: 'Baking' }))).toEqual([]);
});

it.each([
  [{ price: 0.49 }, 'at least $0.50'],
  [{ price: 1.005 }, 'too many decimals'],
  [{ price: 10, version: 2 }, 'changed since you opened it'],
])('refuses %j', (changes, message) => {
  expect(() => bundle.when(edit(changes))).toThrow(message);
});

it("keeps no name for a course's own product, which sells that course alone", () => {
  expect(given(productDecider).after(edit(input)).state).toMatchObject({
    name: null,
    courseIds: ['bread'],
  });
});

it('goes off sale when one of its courses is deleted', () => {
  const dropped = bundle.after({ type: 'drop-course', productId: 'both', courseId: 'bread' });
  expect(dropped.state).toMatchObject({ courseIds: ['cakes'], onSale: false });
});
