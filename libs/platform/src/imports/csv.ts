import { CsvError, parse } from 'csv-parse';
import { parse as parseAtOnce } from 'csv-parse/sync';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { mostFrequent, HEAD_ROWS, toRow, type Row, type RowRange, type Sheet } from './sheet';
import { UnreadableFileError } from './import.errors';

/** The comma is last, since it is the likeliest to be text in a file that uses another. */
const DELIMITERS = ['\t', ';', '|', ','];
const HEAD_CHARACTERS = 64 * 1024;
const CHUNK_BYTES = 32 * 1024;
const MAX_LINE_CHARACTERS = 1_000_000;

class TooManyRowsError extends Error {}

const badQuote = (line: number) =>
  new UnreadableFileError(
    line,
    'A quotation mark is not closed, or has text after it. Inside quotes, write it twice.',
  );

/** Collects the rows that are not empty, each with the line on which it starts. */
function collector(delimiter: string, firstLine: number) {
  const read = { rows: [] as Row[], nextLine: firstLine };
  const options = {
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    on_record(cells: string[], { lines }: { lines: number }) {
      const row = toRow(read.nextLine, cells);
      if (row.cells.length > 0) read.rows.push(row);
      read.nextLine = firstLine + lines;
      return null;
    },
  };
  return { read, options };
}

/** A title need not be valid CSV, so nothing is refused here. */
function readFirstRows(text: string, delimiter: string): Row[] {
  const { read, options } = collector(delimiter, 1);
  parseAtOnce(text.slice(0, HEAD_CHARACTERS), {
    ...options,
    relax_quotes: true,
    skip_records_with_error: true,
    to_line: 500,
  });
  return read.rows.slice(0, HEAD_ROWS);
}

function startOfLine(text: string, line: number): number {
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf('\n', start) + 1;
  return start;
}

/** In small pieces, so that other requests are answered meanwhile. */
async function* readChunks(bytes: Buffer, isEnough: () => boolean) {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    if (isEnough()) throw new TooManyRowsError();
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}

async function parseRows(
  bytes: Buffer,
  delimiter: string,
  range: RowRange,
  quotesAreText = false,
): Promise<Row[]> {
  const { read, options } = collector(delimiter, range.firstLine);
  try {
    await pipeline(
      readChunks(bytes, () => read.rows.length > range.maxRows),
      parse({ ...options, relax_quotes: quotesAreText, trim: !quotesAreText }).resume(),
    );
  } catch (error) {
    if (error instanceof TooManyRowsError) return read.rows;
    if (!(error instanceof CsvError)) throw error;
    // Quotes in the middle of a cell that was typed by hand are only text.
    if (!quotesAreText && error.code === 'INVALID_OPENING_QUOTE')
      return parseRows(bytes, delimiter, range, true);
    throw badQuote(read.nextLine);
  }

  // Where quotes may be text, one that is not closed takes in the rows up to the next one.
  const runsOn = (cell: string) => cell.startsWith('"') && cell.includes('\n');
  const unclosed = quotesAreText && read.rows.find(({ cells }) => cells.some(runsOn));
  if (unclosed) throw badQuote(unclosed.line);
  return read.rows;
}

function refuseLongLine(text: string): void {
  const index = text.split('\n').findIndex((line) => line.length > MAX_LINE_CHARACTERS);
  if (index >= 0)
    throw new UnreadableFileError(index + 1, 'This line has more than a million characters.');
}

/** How many of the rows have the same number of cells, if that is more than one. */
const regularity = (rows: Row[]) =>
  mostFrequent(rows.map(({ width }) => width).filter((width) => width > 1)).count;

/** The delimiter is the one that gives the most known headings, or else the most regular rows. */
export function csvSheet(text: string, countKnownHeadings: (head: Row[]) => number): Sheet {
  const { delimiter, head } = DELIMITERS.map((delimiter) => {
    const head = readFirstRows(text, delimiter);
    return { delimiter, head, score: countKnownHeadings(head) * 2 * HEAD_ROWS + regularity(head) };
  }).reduce((best, each) => (each.score > best.score ? each : best));

  return {
    name: null,
    delimiter,
    head,
    rows(range) {
      refuseLongLine(text);
      return parseRows(
        Buffer.from(text.slice(startOfLine(text, range.firstLine))),
        delimiter,
        range,
      );
    },
  };
}
