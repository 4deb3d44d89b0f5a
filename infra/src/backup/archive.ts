import { fromNewerVersion, OperatorError } from '@academy/platform';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';

// An archive is gzipped lines of JSON: a header, each table followed by its rows, the sequences,
// and the SHA-256 of all those. A row is an array of its values as PostgreSQL writes them in text.

const FORMAT = 'academy-backup';
/** Raise it if the lines change, and go on reading the older kinds. A migration does not raise it. */
const VERSION = 1;

export interface Header {
  madeAt: string;
  /** For each service, the migrations that its data had been through. */
  migrations: Record<string, string[]>;
}

export interface TableStart {
  table: string;
  columns: string[];
}

export interface Sequences {
  sequences: Record<string, string>;
}

/** Rows stay as text, since only the database needs to understand them. */
export type Entry = { header: Header } | TableStart | { row: Buffer } | Sequences;

const OPENING = `{"format":"${FORMAT}",`;
const NEWLINE = '\n'.charCodeAt(0);
const ROW = '['.charCodeAt(0);

export const toJsonLine = (value: object) => `${JSON.stringify(value)}\n`;
export const headerLine = (header: Header) =>
  toJsonLine({ format: FORMAT, version: VERSION, ...header });

/** Ends the text with its checksum. */
export async function* withChecksum(text: AsyncIterable<string>): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  for await (const piece of text) {
    const bytes = Buffer.from(piece);
    hash.update(bytes);
    yield bytes;
  }
  yield Buffer.from(toJsonLine({ sha256: hash.digest('hex') }));
}

/** Only a reader that gets to the end knows that the archive is whole. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const hash = createHash('sha256');
  let hasChecksum = false;
  try {
    for await (const lines of splitLines(unzipped(file))) {
      for (const line of lines) {
        if (hasChecksum) throw new Error('it goes on past its end');
        const entry = parseEntry(line);
        if ('sha256' in entry) {
          if (entry.sha256 !== hash.digest('hex')) throw new Error('its checksum is wrong');
          hasChecksum = true;
        } else {
          hash.update(line);
          yield entry;
        }
      }
    }
    if (!hasChecksum) throw new Error('its end is missing');
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    const { syscall, code, message } = error as NodeJS.ErrnoException;
    throw new OperatorError(
      syscall
        ? `Cannot read ${file} (${code}).`
        : `${file} is damaged, or is not a backup: ${message}. Nothing was changed.`,
    );
  }
}

/** Reads all of it, and returns its header. */
export async function verifyArchive(file: string): Promise<Header> {
  let header: Header | undefined;
  for await (const entry of readArchive(file)) {
    if ('header' in entry) header = entry.header;
  }
  if (!header) throw new Error('An archive begins with its header');
  return header;
}

function parseEntry(line: Buffer): Entry | { sha256: string } {
  if (line[0] === ROW) return { row: line };

  const value = parsed(line);
  if (!('format' in value)) return value;
  if (value.version > VERSION) throw fromNewerVersion(`backup format ${value.version}`);
  return { header: value };
}

type Line = (Header & { format: string; version: number }) | TableStart | Sequences;

function parsed(line: Buffer): Line | { sha256: string } {
  try {
    return JSON.parse(line.toString()) as Line;
  } catch {
    // The parser's own message would quote the line, which may hold secrets.
    throw new Error('a line cannot be read');
  }
}

/** Another kind of file is refused at its first bytes, as it may have no line ends at all. */
async function* unzipped(file: string): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  // A failure of either stream ends the loop below.
  pipeline(createReadStream(file), gunzip, () => undefined);

  let opening = '';
  for await (const chunk of gunzip as AsyncIterable<Buffer>) {
    opening += chunk.toString('latin1', 0, OPENING.length - opening.length);
    if (!OPENING.startsWith(opening)) throw new Error('it has no header');
    yield chunk;
  }
}

/** Whole lines, with their ends. Node's `readline` would read ahead by a thousand, of any size. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer[]> {
  let begun: Buffer[] = [];
  for await (const chunk of chunks) {
    const lines = [];
    let start = 0;
    let end = chunk.indexOf(NEWLINE) + 1;
    while (end > 0) {
      const piece = chunk.subarray(start, end);
      lines.push(begun.length > 0 ? Buffer.concat([...begun, piece]) : piece);
      begun = [];
      start = end;
      end = chunk.indexOf(NEWLINE, start) + 1;
    }
    if (start < chunk.length) begun.push(chunk.subarray(start));
    yield lines;
  }
  if (begun.length > 0) throw new Error('its last line is cut short');
}
