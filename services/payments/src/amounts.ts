import { formatMoney, invalid, toMajor, toMinor, type Currency } from '@academy/contracts';

/** An amount that someone sent in this field, in minor units. */
export function parseAmount(field: string, major: number, currency: Currency): number {
  const minor = toMinor(major, currency);
  if (minor === undefined) throw invalid({ [field]: `Has too many decimals for ${currency}` });
  return minor;
}

export const formatAmount = (minor: number, currency: Currency) =>
  formatMoney(toMajor(minor, currency), currency);
