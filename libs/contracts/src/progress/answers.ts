// What the server and the browser must agree on about the answers to an exercise. It imports nothing.

/** One row of a table, by column id. An empty cell is left out. */
export type AnswerRow = Record<string, string | number>;

/** A text or a choice, a number, or the rows of a table. */
export type Answer = string | number | AnswerRow[];

/** By field id. A field with no answer is left out. */
export type Answers = Record<string, Answer>;

export const MAX_ANSWER_CHARACTERS = 10_000;
export const MAX_CELL_CHARACTERS = 1000;
export const MAX_ANSWER_ROWS = 30;
export const MAX_ANSWER_NUMBER = 1_000_000_000_000;

export const MAX_ATTACHMENT_MEGABYTES = 10;
/** Documents and pictures. Staff open these files, so nothing that runs is among them. */
export const ATTACHMENT_EXTENSIONS =
  'pdf docx xlsx pptx odt ods odp csv txt md png jpg jpeg webp gif heic zip'.split(' ');

const hasValue = (value: string | number) => typeof value === 'number' || value.trim() !== '';

/** Without what is blank, and in one form, so that two can be compared. Null if nothing is left. */
export function normalizeAnswer(answer: Answer | null | undefined): Answer | null {
  if (answer === null || answer === undefined) return null;
  if (!Array.isArray(answer)) return hasValue(answer) ? answer : null;

  const rows = answer
    .map((row) => Object.entries(row).filter(([, cell]) => hasValue(cell)))
    .filter((cells) => cells.length > 0)
    .map((cells) => Object.fromEntries(cells.sort(([a], [b]) => (a < b ? -1 : 1))));
  return rows.length > 0 ? rows : null;
}

export const isSameAnswer = (one: Answer | null | undefined, other: Answer | null | undefined) =>
  JSON.stringify(normalizeAnswer(one)) === JSON.stringify(normalizeAnswer(other));

/** For an answer whose field is gone or has changed, so that there are no columns to show it in. */
export const toPlainText = (answer: Answer | null) =>
  Array.isArray(answer)
    ? answer.map((row) => Object.values(row).join(', ')).join('\n')
    : String(answer ?? '');

/** Such as `$1,250`, `7.5%` or `12 minutes`. */
export function formatAmount(value: string | number, unit = ''): string {
  if (typeof value === 'string') return value;
  const isMoney = /^\p{Sc}/u.test(unit);
  const digits = Math.abs(value).toLocaleString('en-US', {
    minimumFractionDigits: isMoney && !Number.isInteger(value) ? 2 : 0,
    maximumFractionDigits: 10,
  });
  const sign = value < 0 ? '-' : '';
  if (isMoney) return `${sign}${unit.charAt(0)}${digits}${unit.slice(1)}`;
  return `${sign}${digits}${unit === '' || unit.startsWith('%') ? '' : ' '}${unit}`;
}
