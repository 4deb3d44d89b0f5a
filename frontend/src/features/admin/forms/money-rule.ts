import { decimalPlaces, type Currency } from '@academy/contracts/money';
import type { NumberRule } from '../../../shared/numbers/read-number';

/** An amount of at least one of the currency's smallest coins. */
export function moneyRule(currency: Currency, max = 1_000_000): NumberRule {
  const decimals = decimalPlaces(currency);
  return { kind: 'money', min: 1 / 10 ** decimals, max, decimals, currency };
}
