import type { LineNote } from '@academy/contracts';
import { UnreadableFileError } from '@academy/platform';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { MEGABYTE } from '../course-files/course-reader';
import { Folder, isJunkFile } from '../course-files/folder';
import { ZipBytes, type StoredBytes } from './zip-bytes';
import { HAS_PASSWORD, ZipEntry } from './zip-entry';

const MAX_ENTRIES = 200_000;
const MAX_PATH_BYTES = 1024;
const MAX_DEPTH = 32;
const DIRECTORY_RECORD = Buffer.from('PK\x01\x02');

const refuse = (message: string) => new UnreadableFileError(null, message);
const tooMany = () => refuse(`The archive has more than ${MAX_ENTRIES} files and folders.`);

/** Videos and pictures do not compress, and text does to about a quarter. */
export const maxUnpackedBytes = (archiveBytes: number) => 200 * MEGABYTE + 10 * archiveBytes;

export function unpackedSizeError(archiveBytes: number): UnreadableFileError {
  const megabytes = Math.floor(maxUnpackedBytes(archiveBytes) / MEGABYTE);
  return refuse(
    `The archive unpacks to more than ${megabytes} MB, which is too much for one of its size.`,
  );
}

/** Lists an archive's files, and the problems of their names. Nothing is unpacked yet. */
export async function openZip(stored: StoredBytes) {
  const bytes = new ZipBytes(stored);
  try {
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(bytes, stored.size, options);
    return await list(zip, bytes);
  } catch (error) {
    if (String(error).includes('strong encryption')) throw refuse(HAS_PASSWORD);
    const isZip = (await bytes.slice(0, 2)).toString() === 'PK';
    throw bytes.toReadError(
      error,
      isZip
        ? 'The archive is damaged, cut short or split in parts. Download or zip it again.'
        : 'This is not a ZIP archive.',
    );
  }
}

async function list(zip: ZipFile, bytes: ZipBytes) {
  const top = Folder.empty();
  const problems: Required<LineNote>[] = [];
  let unpacked = 0;

  for await (const entry of readEntries(zip, bytes)) {
    if (entry.fileNameLength > MAX_PATH_BYTES) throw refuse('The archive has too long a path.');
    const file = new ZipEntry(entry, zip, bytes);
    const { path } = file;
    if (path === '' || path.endsWith('/')) continue;

    unpacked += file.size;
    if (unpacked > maxUnpackedBytes(zip.fileSize)) throw unpackedSizeError(zip.fileSize);

    const problem = findPathProblem(path);
    if (problem) problems.push({ file: path, line: null, message: problem });
    else if (!top.add(file) && !isJunkFile(path)) {
      problems.push({ file: path, line: null, message: 'The archive has this file twice.' });
    }
    if (top.count > MAX_ENTRIES) throw tooMany();
  }
  return { top, problems };
}

function findPathProblem(path: string): string | undefined {
  const names = path.split('/');
  if (/^(\/|[a-z]:\/)/i.test(path) || names.includes('..')) {
    return 'The path leads out of the archive.';
  }
  if (path.includes('\0')) return 'This is no name for a file.';
  return names.length > MAX_DEPTH ? 'The file is inside too many folders.' : undefined;
}

/**
 * To the directory's real end. Without ZIP64 its count stops at 65,535, and some writers, ours
 * among them, use ZIP64 only from 4 GB on.
 */
async function* readEntries(zip: ZipFile, bytes: ZipBytes): AsyncGenerator<Entry> {
  if (zip.entryCount > MAX_ENTRIES) throw tooMany();
  for await (const entry of zip.eachEntry()) {
    if (zip.entriesRead > MAX_ENTRIES) throw tooMany();
    if (zip.entriesRead === zip.entryCount) {
      const next = await bytes.slice(Number(zip.readEntryCursor), DIRECTORY_RECORD.length);
      if (next.equals(DIRECTORY_RECORD)) zip.entryCount++;
    }
    yield entry;
  }
}
