/**
 * Each currency's decimal places at Stripe, and the least that Stripe charges, in minor units, for
 * an account that is paid out in it. Any other account's least charge follows the exchange rate.
 */
const CURRENCIES = {
  USD: { decimals: 2, minimumCharge: 50 },
  EUR: { decimals: 2, minimumCharge: 50 },
  GBP: { decimals: 2, minimumCharge: 30 },
  AED: { decimals: 2, minimumCharge: 200 },
  AUD: { decimals: 2, minimumCharge: 50 },
  BRL: { decimals: 2, minimumCharge: 50 },
  CAD: { decimals: 2, minimumCharge: 50 },
  CHF: { decimals: 2, minimumCharge: 50 },
  CZK: { decimals: 2, minimumCharge: 1500 },
  DKK: { decimals: 2, minimumCharge: 250 },
  HKD: { decimals: 2, minimumCharge: 400 },
  INR: { decimals: 2, minimumCharge: 50 },
  JPY: { decimals: 0, minimumCharge: 50 },
  MXN: { decimals: 2, minimumCharge: 1000 },
  NOK: { decimals: 2, minimumCharge: 300 },
  NZD: { decimals: 2, minimumCharge: 50 },
  PLN: { decimals: 2, minimumCharge: 200 },
  SEK: { decimals: 2, minimumCharge: 300 },
  SGD: { decimals: 2, minimumCharge: 50 },
} as const;

export type Currency = keyof typeof CURRENCIES;
export const CURRENCY_CODES = Object.keys(CURRENCIES) as Currency[];

export const minimumCharge = (currency: Currency): number => CURRENCIES[currency].minimumCharge;

/** Stripe takes at most eight digits. */
export const MAX_CHARGE = 99_999_999;

export const decimalPlaces = (currency: Currency): number => CURRENCIES[currency].decimals;

export const toMajor = (minor: number, currency: Currency) =>
  minor / 10 ** CURRENCIES[currency].decimals;

/** Undefined for an amount that the currency has no coin for, such as $1.005. */
export function toMinor(major: number, currency: Currency): number | undefined {
  const minor = Math.round(major * 10 ** CURRENCIES[currency].decimals);
  return toMajor(minor, currency) === major ? minor : undefined;
}

/** $89 or $71.20, from major units. */
export const formatMoney = (amount: number, currency: Currency) =>
  new Intl.NumberFormat('en-US', {
    style: 'currency',
    currency,
    trailingZeroDisplay: 'stripIfInteger',
  }).format(amount);
