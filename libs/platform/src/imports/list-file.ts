import type { Encoding } from '@academy/contracts';
import { decodeText } from '../text-file';
import { MAX_LINES, type Sheet } from './sheet';
import { UnreadableFileError } from './import.errors';
import { isWorkbook, readWorkbook } from './workbook';

/** An uploaded list of learners or questions. */
export type ListFile = { text: string; encoding: Encoding } | { sheets: Sheet[]; encoding: null };

/** A spreadsheet may save any number of empty rows at the end. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ' \t\n,;|'.includes(text.charAt(end - 1))) end--;
  const lineEnd = text.indexOf('\n', end);
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

/**
 * Without what copying from a page or a chat brings along: no-break spaces, and a code fence around
 * it all. Each line keeps its number.
 */
const withoutPasteArtifacts = (text: string) =>
  text.replaceAll('\u00a0', ' ').replace(/^(\s*)```\w* *(\n[^]*\n)```\s*$/, '$1$2');

export async function openListFile(bytes: Buffer, chosen?: Encoding): Promise<ListFile> {
  if (isWorkbook(bytes)) return { sheets: await readWorkbook(bytes), encoding: null };
  const { text, encoding } = decodeText(bytes, chosen);
  return { text: withoutPasteArtifacts(withoutEmptyEnd(text).normalize('NFC')), encoding };
}

export function assertReadableFile(file: ListFile): void {
  const isEmpty = 'text' in file ? !/[^\s,;|]/.test(file.text) : file.sheets.length === 0;
  if (isEmpty) throw new UnreadableFileError(null, 'The file is empty.');
  if (!('text' in file)) return;

  if (/[\0\p{Cs}]/u.test(file.text)) {
    throw new UnreadableFileError(
      null,
      `This is not text in ${file.encoding}. Save a spreadsheet as .xlsx or CSV, and a document as plain text.`,
    );
  }
  if (file.text.split('\n', MAX_LINES + 1).length > MAX_LINES) {
    const limit = MAX_LINES.toLocaleString('en-US');
    throw new UnreadableFileError(
      null,
      `The file has more than ${limit} lines. Import it in parts.`,
    );
  }
}

/** The first words that another encoding would spell differently, for a person to check. */
export function encodingSample(file: ListFile): string[] {
  if (!('text' in file)) return [];
  const start = Math.max(0, file.text.search(/\P{ASCII}/u) - 30);
  const words = file.text.slice(start, start + 20_000).split(/[\s,;"{}=]+/);
  const telling = words.filter((word) => /\P{ASCII}/u.test(word));
  return [...new Set(telling)].slice(0, 8).map((word) => word.slice(0, 30).toWellFormed());
}
