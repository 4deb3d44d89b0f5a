import {
  MAIN_PRODUCT_ID,
  toMajor,
  toUnpricedProduct,
  type Currency,
  type PricedProduct,
  type SavedProduct,
} from '@academy/contracts';
import type { OfferState } from '../offer/offer.decider';

/** A price that was set in a former currency does not count. */
export const toPricedProduct = (
  { price, ...product }: SavedProduct,
  currency: Currency,
): PricedProduct => ({
  ...product,
  price: price?.currency === currency ? toMajor(price.amount, currency) : null,
});

export const toMainProduct = ({
  version,
  unitPrice,
  currency,
  onSale,
}: OfferState): SavedProduct => ({
  ...toUnpricedProduct(MAIN_PRODUCT_ID),
  version,
  price: unitPrice === null ? null : { amount: unitPrice, currency },
  onSale,
});
