import { UPLOAD_MEGABYTES, type StoredFile } from '@academy/contracts';
import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import type { NewFile } from '../files/file.service';
import { EXTENSIONS, typeByContent, typeByName } from '../files/formats';
import { MEGABYTE, type CourseReader } from './course-reader';
import type { SourceFile } from './folder';

/** What is known of a file once it has been read. Its bytes are not kept. */
export interface Content extends Omit<StoredFile, 'name'> {
  type: string;
  read: () => Promise<Buffer>;
}

interface FileReference {
  /** As it is written. */
  name: string;
  owner: string;
  /** Reports a problem at the place that names the file. */
  refuse: (message: string) => void;
}

const MAX_MEGABYTES = UPLOAD_MEGABYTES.video;

export const isFileName = (value: unknown): value is string =>
  typeof value === 'string' && /^[^./\\:\p{Cc}][^/\\:\p{Cc}]*$/u.test(value);

const isPicture = (type?: string): type is string => type?.startsWith('image/') === true;

/** Checks a file, and adds it to the reader's. */
export async function readCourseFile(
  reader: CourseReader,
  source: SourceFile,
  { name, owner, refuse }: FileReference,
): Promise<NewFile | undefined> {
  const type = typeByName(name);
  if (!type) {
    refuse(`Must end in one of ${EXTENSIONS.join(' ')}`);
    return undefined;
  }
  if (source.size === 0 || source.size > MAX_MEGABYTES * MEGABYTE) {
    refuse(`The file must have something in it, and at most ${MAX_MEGABYTES} MB`);
    return undefined;
  }

  if (!reader.contents.has(source)) {
    reader.contents.set(source, await readContent(reader, source, type));
  }
  const content = reader.contents.get(source);
  if (!content) return undefined;

  const file = { ...content, owner, name };
  const key = `${owner} ${file.id}`;
  if (!reader.files.has(key)) reader.files.set(key, file);
  return file;
}

export async function readPicture(
  reader: CourseReader,
  source: SourceFile,
  reference: FileReference,
) {
  if (isPicture(typeByName(reference.name))) return readCourseFile(reader, source, reference);
  reference.refuse('Must be a PNG, JPEG, WebP, GIF or SVG picture');
  return undefined;
}

async function readContent(reader: CourseReader, source: SourceFile, named: string) {
  const original = await reader.readBytes(source);
  if (!original) return undefined;

  // Players read captions as UTF-8 only.
  const isRecoded = named.startsWith('text/vtt') && !isUtf8(original);
  const bytes = isRecoded ? Buffer.from(reader.decode(source, original)) : original;

  const found = reader.options.checksContent ? await typeByContent(bytes, source.path) : named;
  // Browsers show a JPEG that is called a PNG, so its author never noticed.
  const type = isPicture(named) && isPicture(found) ? found : named;
  if (found !== type) {
    const kind = extname(source.path).slice(1).toUpperCase();
    reader.report(source.path, null, `Its content is not ${kind}, as its name says it is`);
    return undefined;
  }

  const id = createHash('sha256').update(bytes).digest('hex');
  return {
    id,
    type,
    size: bytes.length,
    read: isRecoded ? readFromMemory(bytes) : readFromSource(source),
  };
}

// Made apart from `readContent`, whose closures would all hold on to the bytes.
const readFromMemory = (bytes: Buffer) => () => Promise.resolve(bytes);
const readFromSource = (source: SourceFile) => () => source.read();
