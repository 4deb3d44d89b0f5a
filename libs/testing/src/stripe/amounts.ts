import { Rejection } from './rejection';

/** In minor units: Stripe's least charge for an account that is paid out in it, and roughly one US dollar. */
const CURRENCIES: Record<string, { least: number; dollar: number } | undefined> = {
  usd: { least: 50, dollar: 100 },
  eur: { least: 50, dollar: 90 },
  gbp: { least: 30, dollar: 75 },
  aed: { least: 200, dollar: 367 },
  aud: { least: 50, dollar: 150 },
  brl: { least: 50, dollar: 550 },
  cad: { least: 50, dollar: 135 },
  chf: { least: 50, dollar: 85 },
  czk: { least: 1500, dollar: 2200 },
  dkk: { least: 250, dollar: 670 },
  hkd: { least: 400, dollar: 780 },
  inr: { least: 50, dollar: 8500 },
  jpy: { least: 50, dollar: 150 },
  mxn: { least: 1000, dollar: 1850 },
  nok: { least: 300, dollar: 1050 },
  nzd: { least: 50, dollar: 165 },
  pln: { least: 200, dollar: 380 },
  sek: { least: 300, dollar: 1000 },
  sgd: { least: 50, dollar: 130 },
};

export function requireWholeAmount(amount: number): void {
  if (!Number.isInteger(amount) || amount < 1) {
    throw new Rejection('parameter_invalid_integer', 'The amount must be a whole number above 0.');
  }
}

/** The least charge is in the currency that the account is paid out in, after conversion. */
export function requireChargeable(
  amount: number,
  currency: string,
  settlementCurrency: string,
): void {
  requireWholeAmount(amount);
  const charged = CURRENCIES[currency];
  const settled = CURRENCIES[settlementCurrency];
  if (!charged || !settled) throw new Rejection(undefined, `Invalid currency: ${currency}.`);

  if (amount > 99_999_999)
    throw new Rejection('amount_too_large', 'The amount has over eight digits.');
  if (amount * settled.dollar < settled.least * charged.dollar) {
    const least = `${settled.least} (${settlementCurrency})`;
    throw new Rejection('amount_too_small', `Amount must convert to at least ${least}.`);
  }
}
