import {
  formatMoney,
  invalid,
  MAX_CHARGE,
  minimumCharge,
  toMajor,
  toMinor,
  type Currency,
} from '@academy/contracts';

/** An amount that someone sent in this field, in minor units. */
export function parseAmount(field: string, major: number, currency: Currency): number {
  const minor = toMinor(major, currency);
  if (minor === undefined) throw invalid({ [field]: `Has too many decimals for ${currency}` });
  return minor;
}

/** The same for a price, which the provider must be able to charge. */
export function parsePrice(major: number, currency: Currency): number {
  const price = parseAmount('price', major, currency);
  if (price < minimumCharge(currency)) {
    throw invalid({ price: `Must be at least ${formatAmount(minimumCharge(currency), currency)}` });
  }
  if (price > MAX_CHARGE) {
    throw invalid({ price: `Must be at most ${formatAmount(MAX_CHARGE, currency)}` });
  }
  return price;
}

export const formatAmount = (minor: number, currency: Currency) =>
  formatMoney(toMajor(minor, currency), currency);
