import { formatExact, formatQuantity } from './format';
import { plainText } from './plain-text';
import { listInterpretations } from './separators';
import { splitNumber, type NumberParts } from './split-number';
import { isSignOf, parseCurrency } from './units';

export const MAX_NUMBER_LENGTH = 40;

export interface NumberRule {
  /** A `percent` is read as 12 for 12%. A `count` is whole. */
  kind: 'money' | 'count' | 'percent' | 'decimal';
  min: number;
  max: number;
  /** The most that it may have. More are refused, never rounded. */
  decimals?: number;
  /** The code of the only currency that an amount may name. */
  currency?: string;
  /** Replaces the usual message, where the reason for `min` is not obvious. */
  tooSmall?: string;
}

export type NumberReading =
  | { status: 'empty' }
  | { status: 'read'; value: number; currency?: string }
  | { status: 'wrong'; message: string }
  /** Each choice is a text that can be read in only one way. */
  | { status: 'ambiguous'; message: string; choices: string[] };

function describeExpected({ kind, max, currency }: NumberRule): string {
  if (kind === 'money') return currency ? `an amount in ${currency}` : 'an amount, such as $10,000';
  if (kind === 'count') return max < 1200 ? 'a whole number' : 'a whole number, such as 1,200';
  return kind === 'percent' ? 'a percentage, such as 12%' : 'a number, such as 2.5';
}

const wrong = (message: string): NumberReading => ({ status: 'wrong', message });

/** Reads a number as people type it, and never guesses between two that the field could hold. */
export function readNumber(typed: string, rule: NumberRule): NumberReading {
  if (typed.length > MAX_NUMBER_LENGTH) return wrong('Is too long to be a number');
  const text = plainText(typed);
  if (text === '') return { status: 'empty' };

  const parts = splitNumber(text);
  const values = parts && fitsRule(parts, rule) ? listValues(parts, rule) : [];
  const [first] = values;
  if (first === undefined) return wrong(`Must be ${describeExpected(rule)}`);
  // Before another meaning is tried, or a price of 89.999 would become 89,999.
  if (rule.decimals !== undefined && Number(first.toFixed(rule.decimals)) !== first) {
    return wrong(tooManyDecimals(rule.decimals));
  }

  const currency = parts?.currency;
  // Nobody writes a count with three decimals, so 1.000 where 100 is the most does not mean 1.
  if (rule.kind === 'count' && values.some((value) => value > rule.max)) return wrong(atMost(rule));

  const possible = values.filter((value) => !findProblem(value, rule));
  const [value] = possible;
  if (value === undefined) return wrong(findProblem(first, rule, currency) ?? '');
  if (possible.length === 1) return { status: 'read', value, currency };

  const choices = possible.map((each) => writeNumber(each, rule, currency));
  return { status: 'ambiguous', message: `Do you mean ${choices.join(' or ')}?`, choices };
}

/** Writes a value so that `readNumber` reads it back without a question. */
export function writeNumber(value: number, { kind }: NumberRule, currency = ''): string {
  const text = formatExact(value);
  if (kind === 'percent') return `${text}%`;
  // A fourth decimal sets 1.234 apart from a thousand and more.
  if (/^\D?[1-9]\d{0,2}\.\d{3}$/.test(text)) return `${currency}${text}0`;
  return currency + (kind === 'money' ? text.replace(/\.\d$/, '$&0') : text);
}

function fitsRule({ isPercent, currency }: NumberParts, rule: NumberRule): boolean {
  if (isPercent && rule.kind !== 'percent') return false;
  if (!currency) return true;
  return rule.kind === 'money' && (!rule.currency || isSignOf(rule.currency, currency));
}

function listValues(
  { digits, power, isNegative, isPercent }: NumberParts,
  { kind, max }: NumberRule,
) {
  // Moving the exponent is exact where multiplying is not: 0.07 * 100 is 7.000000000000001.
  const scaled = (meaning: string, shift = 0) => Number(`${meaning}e${power + shift}`);

  const values = listInterpretations(digits, kind === 'percent' && max <= 1000).flatMap(
    (meaning) => {
      const value = scaled(meaning);
      const mayBeShare = kind === 'percent' && !isPercent && value < 1;
      return mayBeShare ? [value, scaled(meaning, 2)] : [value];
    },
  );
  return [...new Set(values.map((value) => (isNegative ? 0 - value : value)))];
}

function findProblem(value: number, rule: NumberRule, currency?: string): string | undefined {
  if (value < 0 && rule.min >= 0) return 'Must not be negative';
  if (rule.kind === 'count' && !Number.isInteger(value)) return 'Must be a whole number';
  if (value > rule.max) return atMost(rule, currency);
  if (value >= rule.min) return undefined;
  return rule.tooSmall ?? `Must be at least ${writeLimit(rule.min, rule, currency)}`;
}

const writeLimit = (limit: number, rule: NumberRule, currency?: string) =>
  writeNumber(limit, rule, currency ?? parseCurrency(rule.currency ?? ''));

const atMost = (rule: NumberRule, currency?: string) =>
  `Must be at most ${writeLimit(rule.max, rule, currency)}`;

const tooManyDecimals = (most: number) =>
  most === 0 ? 'Must be a whole number' : `Must have at most ${formatQuantity(most, 'decimal')}`;
