import type { LineNote, TableLayout } from '@academy/contracts';
import { matchKey, type ColumnMatch } from './column-matches';
import { bareHeading } from './headings';
import type { TablePlace, TableRequest } from './locate-table';
import { matchColumns, matchProblem, nameOfColumn } from './match-columns';
import { MAX_COLUMNS, type Row } from './sheet';
import type { Column, Match, TableShape } from './table-shape';
import { UnreadableFileError } from './import.errors';

/** Some rows may be only numbering, or the headings again. */
const SPARE_ROWS = 2000;
const SAMPLES = 3;
const SHOWN_CHARACTERS = 100;

export type Cells<Field extends string> = Partial<Record<Field, string>>;

export interface Table<Field extends string> {
  layout: TableLayout;
  /** The heading of each field's column. */
  headings: Cells<Field>;
  /** Those with something in a column that is used. Empty cells are left out. */
  rows: { line: number; cells: Cells<Field> }[];
  problems: LineNote[];
  skipped: LineNote[];
  /** What to remember, if the request matched the columns. */
  newMatch?: ColumnMatch;
}

const shortened = (text: string) => text.slice(0, SHOWN_CHARACTERS).toWellFormed();

/** With no headings, a title may still stand above the first entry. */
function findFirstLine({ sheet, header }: TablePlace, shape: TableShape<string>): number {
  const isTitle = ({ cells }: Row) => cells.filter(Boolean).length === 1 && !shape.isEntry(cells);
  return (header ?? sheet.head.find((row) => !isTitle(row)))?.line ?? 1;
}

async function rowsAt(place: TablePlace, shape: TableShape<string>) {
  const firstLine = findFirstLine(place, shape);
  const maxRows = shape.maxRows + SPARE_ROWS;
  const all = await place.sheet.rows({ firstLine, maxRows });
  if (all.length > maxRows) throw tooMany(shape);
  const wide = all.find(({ cells }) => cells.length > MAX_COLUMNS);
  if (wide)
    throw new UnreadableFileError(wide.line, `This row has more than ${MAX_COLUMNS} columns.`);

  const header = place.header && all.shift();
  const headings = header?.cells.map(bareHeading) ?? [];
  const repeatsHeader = ({ cells }: Row) =>
    cells.length === headings.length &&
    cells.every((cell, index) => bareHeading(cell) === headings[index]);
  return { header, rows: all.filter((row) => !repeatsHeader(row)) };
}

const tooMany = ({ maxRows, noun }: TableShape<string>) =>
  new UnreadableFileError(
    null,
    `The file has more than ${maxRows.toLocaleString('en-US')} ${noun}. Import it in parts.`,
  );

function toColumns(headings: string[], rows: Row[]): Column[] {
  const columns = headings.map((heading): Column => ({ heading, samples: [] }));
  for (const { cells } of rows) {
    for (const [index, cell] of cells.entries()) {
      columns[index] ??= { heading: '', samples: [] };
      const { samples } = columns[index];
      if (cell && samples.length < SAMPLES) samples.push(shortened(cell));
    }
  }
  return columns;
}

function byField<Field extends string>(cells: string[], fields: Match<Field>): Cells<Field> {
  const named: Cells<Field> = {};
  for (const [index, cell] of cells.entries()) {
    const field = fields[index];
    if (field && cell) named[field] = cell;
  }
  return named;
}

/** What the file has besides the table, which someone may have meant to import. */
function listSkipped({ sheet, sheetNames, header }: TablePlace, shape: TableShape<string>) {
  const otherSheets = sheetNames.filter((name) => name !== sheet.name);
  const above = sheet.head.filter(
    ({ line, cells }) => header && line < header.line && shape.isEntry(cells),
  );
  return [
    ...otherSheets.map((name) => ({ line: null, message: `The sheet "${name}" is not read.` })),
    ...above.map(({ line }) => ({ line, message: 'This line is above the headings.' })),
  ];
}

/** Finds each field's column, and reads the rows. Without a usable match, it has only a problem. */
export async function readTable<Field extends string>(
  place: TablePlace,
  shape: TableShape<Field>,
  request: TableRequest,
): Promise<Table<Field>> {
  const { sheet } = place;
  const { header, rows } = await rowsAt(place, shape);
  // A delimiter that was meant as text has pushed the row's cells to the right.
  const isShifted = ({ cells, width }: Row) =>
    sheet.delimiter !== null &&
    header &&
    width > header.width &&
    cells.length > header.cells.length;
  const aligned = rows.filter((row) => !isShifted(row));

  const key = place.header && matchKey(place.header.cells);
  const columns = toColumns(header?.cells ?? [], aligned);
  const { fields, matchedBy } = matchColumns(columns, shape, {
    requested: request.columns,
    remembered: key === undefined ? undefined : request.remembered.get(key),
  });
  const matched: Omit<TableLayout, 'needsMatch'> = {
    sheet: sheet.name,
    sheets: place.sheetNames,
    headerLine: header?.line ?? 0,
    firstLines: sheet.head.map(({ line, cells }) => ({
      line,
      text: shortened(cells.filter(Boolean).join(', ')),
    })),
    columns: columns.map((column, index) => ({
      name: shortened(nameOfColumn(column, index)),
      hasHeading: column.heading !== '',
      samples: column.samples,
      field: fields[index] ?? null,
    })),
    matchedBy,
  };
  const headings = byField(header?.cells ?? [], fields);

  const message = matchProblem(matched, shape);
  const layout = { ...matched, needsMatch: message !== undefined };
  const skipped = listSkipped(place, shape);
  if (message) return { layout, headings, skipped, rows: [], problems: [{ line: null, message }] };

  const used = aligned
    .map(({ line, cells }) => ({ line, cells: byField(cells, fields) }))
    .filter(({ cells }) => Object.keys(cells).length > 0);
  if (used.length > shape.maxRows) throw tooMany(shape);

  return {
    layout,
    headings,
    skipped,
    rows: used,
    problems: rows.filter(isShifted).map(({ line }) => ({
      line,
      message: `This row has more cells than the header. Put quotes around a cell that has "${sheet.delimiter}" in it.`,
    })),
    newMatch: key !== undefined && matchedBy === 'request' ? { key, fields } : undefined,
  };
}
