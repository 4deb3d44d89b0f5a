import {
  conflict,
  refuseStale,
  toUnpricedProduct,
  type Currency,
  type ProductChange,
  type ProductEvent,
  type ProductInput,
  type SavedProduct,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { parsePrice } from '../amounts';

export type ProductCommand = { productId: string } & (
  | { type: 'create'; input: ProductInput; currency: Currency }
  | { type: 'edit'; changes: ProductChange; currency: Currency }
  | { type: 'drop-course'; courseId: string }
);

/** Any product but the main course's own, which is part of the offer. */
export const productDecider: Decider<SavedProduct | null, ProductCommand, ProductEvent> = {
  initial: null,

  decide(command, state) {
    const { productId: id } = command;
    if (command.type === 'create') {
      if (state) throw conflict('product_exists', 'This product exists.');
      const { name, courseIds, onSale } = command.input;
      const price = toPrice(command.input.price, command.currency);
      return [savedEvent({ id, version: 1, name, courseIds, price, onSale })];
    }

    const current: SavedProduct = state ?? toUnpricedProduct(id);
    if (command.type === 'drop-course') {
      // Its price was for the whole, so an admin must look at it before it is sold again.
      const courseIds = current.courseIds.filter((each) => each !== command.courseId);
      return revise(current, { courseIds, onSale: false });
    }

    const { changes, currency } = command;
    refuseStale('product', changes.version, current.version);
    const { name = current.name, courseIds = current.courseIds, onSale = current.onSale } = changes;
    const price = changes.price === undefined ? current.price : toPrice(changes.price, currency);
    const isBundle = current.name !== null;
    return revise(current, { price, onSale, ...(isBundle && { name, courseIds }) });
  },

  evolve: (_, { data }) => data,
};

/** Each event holds the whole product, so only the last is read. */
export function productStream(productId: string) {
  const name = `product-${productId}`;
  return { name, decider: productDecider, owner: name, lastEventOnly: true };
}

const toPrice = (major: number, currency: Currency) => ({
  amount: parsePrice(major, currency),
  currency,
});

function revise(current: SavedProduct, changes: Partial<SavedProduct>): ProductEvent[] {
  const next = { ...current, ...changes };
  if (isDeepStrictEqual(next, current)) return [];
  return [savedEvent({ ...next, version: current.version + 1 })];
}

function savedEvent(data: SavedProduct): ProductEvent {
  return { type: 'academy.payments.product-saved.v1', data };
}
