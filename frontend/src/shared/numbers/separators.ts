/** In threes, or in the Indian way: 12,34,567. The separator stays the same throughout. */
const GROUPED = [/^[1-9]\d{0,2}([., '])\d{3}(\1\d{3})*$/, /^[1-9]\d?(,\d{2})+,\d{3}$/];

const isWhole = (digits: string) =>
  /^\d*$/.test(digits) || GROUPED.some((pattern) => pattern.test(digits));

const stripSeparators = (digits: string) => digits.replace(/\D/g, '');

/**
 * Everything that digits with separators could stand for, as JavaScript would write it.
 * `isSmall` says that the field never holds thousands.
 */
export function listInterpretations(digits: string, isSmall: boolean): string[] {
  const [, whole = '', mark = '', fraction = ''] = /^(.*)([.,])(\d*)$/.exec(digits) ?? [];
  const grouped = isWhole(digits) ? [stripSeparators(digits)] : [];
  if (!mark || whole.includes(mark) || !isWhole(whole)) return grouped;

  const decimal = `${stripSeparators(whole)}.${fraction}`;
  if (isSmall) return [decimal];
  if (mark === '.') return [decimal, ...grouped];
  // The academy is in English, where 10,000 leaves no doubt.
  if (grouped.length > 0) return grouped;
  // 1,0000 is as likely a misplaced comma as a decimal one.
  return /^[1-9]\d*,\d{3,}$/.test(digits) ? [decimal, stripSeparators(digits)] : [decimal];
}
