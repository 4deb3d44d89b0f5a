import { SkippedQuestionError } from '../question-import.errors';

/** A comma before three digits may set off thousands, so it is not taken for a decimal one. */
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+|\d+,(?!\d{3}$)\d+)(e[+-]?\d+)?$/i;

function parseNumber(written: string): number {
  const text = written.trim();
  if (NUMBER.test(text)) return Number(text.replace(',', '.'));
  const shown = text.slice(0, 40).toWellFormed();
  throw new SkippedQuestionError(`"${shown}" is not a number such as 1200 or 7.5.`);
}

/** Halving 0.1 + 0.2 would give 0.15000000000000002. */
function half(sum: number, size: number): number {
  const decimals = 14 - Math.floor(Math.log10(size || 1));
  return Number((sum / 2).toFixed(Math.min(100, Math.max(0, decimals))));
}

/** Reads `3`, `3:2` or `1..5`. */
export function parseNumerical(answer: string): { correctNumber: number; tolerance: number } {
  const range = /^(.*?)\.\.(.*)$/s.exec(answer);
  if (range) {
    const [from, to] = [parseNumber(range[1] ?? ''), parseNumber(range[2] ?? '')];
    const size = Math.max(Math.abs(from), Math.abs(to));
    return { correctNumber: half(from + to, size), tolerance: half(Math.abs(to - from), size) };
  }
  const [, value = answer, tolerance = '0'] = /^(.*?):(.*)$/s.exec(answer) ?? [];
  return { correctNumber: parseNumber(value), tolerance: parseNumber(tolerance) };
}
