import { isPercentSign, parseCurrency, takeScale } from './units';

export interface NumberParts {
  /** Still with their separators. */
  digits: string;
  power: number;
  isNegative: boolean;
  isPercent: boolean;
  currency?: string;
}

const SHAPE = /^([^\d.,]*)([.,]?\d(?:[\d.,' ]*\d)?[.,]?)(?:e(\+?\d{1,2}|-0?\d))?(\D*)$/i;

/** Separates the digits of plain text from what surrounds them. Anything unknown there fails. */
export function splitNumber(text: string): NumberParts | undefined {
  // Accountants write a loss as (500), and much of Europe writes a round price as 500,-.
  const unwrapped = text.replace(/^\((.*)\)$/, '-$1').replace(/(\d)[.,]-(?=\D*$)/, '$1');
  const [, prefix = '', digits, exponent = '0', suffix = ''] = SHAPE.exec(unwrapped) ?? [];
  if (digits === undefined) return undefined;

  const { power, rest } = takeScale(suffix.trim());
  const units = [prefix.replace(/[+-]/, '').trim(), rest].filter(Boolean);
  const isPercent = units.some(isPercentSign);
  const currencies = new Set(units.filter((unit) => !isPercentSign(unit)).map(parseCurrency));
  if (currencies.has(undefined) || currencies.size > 1) return undefined;

  const [currency] = currencies;
  const isNegative = prefix.includes('-');
  return { digits, power: power + Number(exponent), isNegative, isPercent, currency };
}
