/** A title and a few notes may stand above the headings, within this many rows that are not empty. */
export const HEAD_ROWS = 30;
export const MAX_LINES = 250_000;
export const MAX_COLUMNS = 1000;

export interface Row {
  /** Counted from 1, as an editor or a spreadsheet shows it. */
  line: number;
  /** Up to the last one that is not empty. */
  cells: string[];
  /** How many cells were written, empty ones too. */
  width: number;
}

export interface RowRange {
  firstLine: number;
  /** Reading may stop once there are more rows than this. */
  maxRows: number;
}

/** A CSV file, or one sheet of a workbook. Empty rows are left out. */
export interface Sheet {
  /** Null for CSV. */
  name: string | null;
  /** Null for a workbook. */
  delimiter: string | null;
  /** The first rows, among which the headings are looked for. */
  head: Row[];
  rows: (range: RowRange) => Promise<Row[]>;
}

/** Zero-width spaces, marks of direction and soft hyphens, which come along when text is copied. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Exports put this apostrophe before text that a spreadsheet would run as a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

const cleanCell = (cell: string) =>
  cell
    .replace(INVISIBLE, '')
    .replaceAll('\u00a0', ' ')
    .trim()
    .replace(FORMULA_GUARD, '')
    .normalize('NFC');

export function toRow(line: number, written: string[]): Row {
  const cells = written.map((cell) => cell && cleanCell(cell));
  cells.length = cells.findLastIndex(Boolean) + 1;
  return { line, cells, width: written.length };
}

/** The value that is there most often, and how often. Of two, the larger. */
export function mostFrequent(values: number[]): { value: number; count: number } {
  const counted = values.map((value) => ({
    value,
    count: values.filter((each) => each === value).length,
  }));
  return (
    counted.sort((a, b) => b.count - a.count || b.value - a.value)[0] ?? { value: 0, count: 0 }
  );
}
