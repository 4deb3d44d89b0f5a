import { unzipSync } from 'fflate';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { oneAtATime } from '../one-at-a-time';
import { HEAD_ROWS, toRow, type Row, type Sheet } from './sheet';
import { UnreadableFileError } from './import.errors';

const MAX_UNPACKED_MEGABYTES = 150;
const MAX_HEAP_MEGABYTES = 1536;
const TIME_LIMIT_MS = 120_000;

const SAVE_AS = 'Save it as an Excel workbook (.xlsx) or as CSV.';
const TOO_LARGE = 'This workbook is too large. Save the sheet that you need as CSV.';

export type WrittenRow = [line: number, cells: string[]];

const startsWith = (bytes: Buffer, hex: string) => bytes.toString('hex', 0, hex.length / 2) === hex;
const isZip = (bytes: Buffer) => startsWith(bytes, '504b0304');
/** The container of `.xls` files, and of workbooks that have a password. */
const isCompoundFile = (bytes: Buffer) => startsWith(bytes, 'd0cf11e0');

export const isWorkbook = (bytes: Buffer) => isZip(bytes) || isCompoundFile(bytes);

function unpackedMegabytes(bytes: Buffer): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size / 1024 / 1024;
}

/** In a thread, since a large workbook takes seconds, and more memory than the process should keep. */
async function readInThread(bytes: Buffer): Promise<Map<string, Row[]>> {
  if (unpackedMegabytes(bytes) > MAX_UNPACKED_MEGABYTES)
    throw new UnreadableFileError(null, TOO_LARGE);

  const sheets = new Map<string, Row[]>();
  const worker = new Worker(new URL('workbook.worker.js', import.meta.url), {
    workerData: bytes,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MEGABYTES },
  });
  worker.on('message', ({ name, rows }: { name: string; rows: WrittenRow[] }) => {
    const sheet = sheets.get(name) ?? [];
    sheets.set(name, sheet);
    for (const [line, cells] of rows) {
      const row = toRow(line, cells.map(withPlainLineEnds));
      if (row.cells.length > 0) sheet.push(row);
    }
  });
  try {
    await once(worker, 'exit', { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    return sheets;
  } finally {
    await worker.terminate();
  }
}

const withPlainLineEnds = (cell: string) => cell.replace(/\r\n?/g, '\n');

function explain(error: unknown): never {
  if (error instanceof UnreadableFileError) throw error;
  const { code } = error as { code?: unknown };
  // A worker file that is missing is our fault, and not the workbook's.
  if (String(code).includes('MODULE_NOT_FOUND')) throw error;
  if (code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR')
    throw new UnreadableFileError(null, TOO_LARGE);
  throw new UnreadableFileError(
    null,
    `This file is damaged, or is not an .xlsx workbook. ${SAVE_AS}`,
  );
}

/** Workbooks are read one at a time, so that their memory does not add up. */
const readInTurn = oneAtATime(readInThread);

/** The sheets that are not hidden or empty, with each cell as the spreadsheet shows it. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  if (isCompoundFile(bytes))
    throw new UnreadableFileError(
      null,
      `This file has a password, or is in an old format. ${SAVE_AS}`,
    );

  const sheets = await readInTurn(bytes).catch(explain);
  return [...sheets]
    .filter(([, rows]) => rows.length > 0)
    .map(([name, rows]) => ({
      name,
      delimiter: null,
      head: rows.slice(0, HEAD_ROWS),
      rows: ({ firstLine }) => Promise.resolve(rows.filter(({ line }) => line >= firstLine)),
    }));
}
