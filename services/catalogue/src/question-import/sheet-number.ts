import { RowError } from './question-import.errors';

/** A sign, and digits with their separators. No word may follow, since it could be "million". */
const PARTS = /^([+-]?)(\p{Sc}?) ?(-?)([.,]?\d(?:[\d.,' ]*\d)?) ?([\p{Sc}%]|)$/u;
/** 1,234 or 1.234, which a reader in another country takes for a thousand times as much. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** The last mark is the decimal one, and differs from those between the thousands. */
const GROUPED = /^[1-9]\d{0,2}([.,' ])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/;

function toPlainDigits(digits: string): string | undefined {
  if (/^\d*[.,]?\d+$/.test(digits)) return digits.replace(',', '.');
  const [, separator, decimals] = GROUPED.exec(digits) ?? [];
  if (!separator) return undefined;
  const plain = digits.replaceAll(separator, '');
  return decimals ? plain.replace(',', '.') : plain;
}

/** A cell as a spreadsheet shows it, such as `7,5`, `$1,500.00` or `20%`. */
export function readNumberCell(cell: string, name: string): { value: number; unit?: string } {
  const text = cell
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .trim();
  if (/^-?\d(\.\d+)?e[+-]?\d+$/i.test(text)) return { value: Number(text) };

  const [, sign, currency, innerSign, digits = '', suffix] = PARTS.exec(text.slice(0, 100)) ?? [];
  const shown = text.slice(0, 40).toWellFormed();
  if (AMBIGUOUS.test(digits)) {
    const [whole, decimal] = [digits.replace(/[.,]/, ''), `${digits.replace(',', '.')}0`];
    throw new RowError(`The ${name} "${shown}" has two meanings. Write ${whole} or ${decimal}.`);
  }
  const plain = toPlainDigits(digits);
  if (!plain) throw new RowError(`The ${name} "${shown}" is not a number such as 1200 or 7.5.`);

  const unit = currency || suffix;
  const isNegative = sign === '-' || innerSign === '-';
  return { value: isNegative ? 0 - Number(plain) : Number(plain), ...(unit && { unit }) };
}
