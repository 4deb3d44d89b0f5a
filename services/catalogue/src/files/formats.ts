import { invalid, type UploadPurpose } from '@academy/contracts';
import { fileTypeFromBuffer } from 'file-type';
import { isUtf8 } from 'node:buffer';
import { extname } from 'node:path';

const OFFICE = 'application/vnd.openxmlformats-officedocument';

/** By extension. Only an SVG can hold a script, and the gateway forbids browsers to run it. */
const TYPES = {
  png: 'image/png',
  jpg: 'image/jpeg',
  webp: 'image/webp',
  gif: 'image/gif',
  svg: 'image/svg+xml',
  mp4: 'video/mp4',
  webm: 'video/webm',
  vtt: 'text/vtt; charset=utf-8',
  pdf: 'application/pdf',
  docx: `${OFFICE}.wordprocessingml.document`,
  xlsx: `${OFFICE}.spreadsheetml.sheet`,
  pptx: `${OFFICE}.presentationml.presentation`,
  zip: 'application/zip',
  csv: 'text/csv',
  md: 'text/markdown',
  txt: 'text/plain',
};
type Format = keyof typeof TYPES;

export const EXTENSIONS = Object.keys(TYPES).map((format) => `.${format}`);

/** What a file's name says that it is. */
export function typeByName(name: string): string | undefined {
  const extension = extname(name).toLowerCase().replace('.jpeg', '.jpg');
  return Object.values(TYPES)[EXTENSIONS.indexOf(extension)];
}

const PLAIN_TEXT: Format[] = ['csv', 'md', 'txt'];
const SAME_AS: Partial<Record<string, Format>> = { apng: 'png', m4v: 'mp4' };

const PICTURE = {
  formats: ['png', 'jpg', 'webp'] satisfies Format[],
  problem: 'Must be a PNG, JPEG or WebP picture. Export an SVG as PNG',
};
const ACCEPTED: Record<UploadPurpose, { formats: Format[]; problem: string }> = {
  logo: PICTURE,
  artwork: PICTURE,
  video: { formats: ['mp4', 'webm'], problem: 'Must be an MP4 or WebM video' },
  captions: { formats: ['vtt'], problem: 'Must be a WebVTT file in UTF-8, beginning with WEBVTT' },
  template: {
    formats: ['pdf', 'docx', 'xlsx', 'pptx', 'zip', ...PLAIN_TEXT],
    problem: 'Must be a PDF, DOCX, XLSX, PPTX, ZIP, CSV, Markdown or text file',
  },
};

/** Decides by its bytes what a file is, and gives it a name that says so and is safe on a disk. */
export async function identify(bytes: Buffer, given: { name: string; purpose: UploadPurpose }) {
  const baseName = given.name.replace(/^.*[/\\]/, '');
  const [, stem = baseName, extension = ''] = /^(.*)\.([a-z\d]{1,5})$/i.exec(baseName) ?? [];

  const { formats, problem } = ACCEPTED[given.purpose];
  const found = await detectFormat(bytes, extension.toLowerCase());
  const format = formats.find((each) => each === found);
  if (!format) throw invalid({ body: problem });

  const safeStem = stem.replace(/[:*?"<>|\p{Cf}]/gu, '-').replace(/^[.\s]+/, '');
  return { type: TYPES[format], name: `${safeStem || given.purpose}.${format}` };
}

async function detectFormat(bytes: Buffer, extension: string): Promise<string | undefined> {
  // Text has no signature, and may begin like one: "BMW" does like a bitmap.
  if (PLAIN_TEXT.some((each) => each === extension) && isText(bytes)) return extension;
  if (/^\uFEFF?WEBVTT(\s|$)/.test(bytes.toString('utf8', 0, 10))) {
    return isUtf8(bytes) ? 'vtt' : undefined;
  }
  if (extension === 'svg' && isText(bytes) && bytes.includes('<svg')) return extension;
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined);
  return found && (SAME_AS[found.ext] ?? found.ext);
}

/** In any encoding. Only UTF-16, which says so at its start, has zero bytes. */
const isText = (bytes: Buffer) =>
  !bytes.includes(0) || ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));

/** What a file's bytes say that it is, if that is a known type. */
export async function typeByContent(bytes: Buffer, name: string): Promise<string | undefined> {
  const format = await detectFormat(bytes, extname(name).slice(1).toLowerCase());
  return format && typeByName(`file.${format}`);
}

export const getExtension = (type: string) =>
  Object.entries(TYPES).find(([, each]) => each === type)?.[0] ?? 'bin';

/** For a file of the course that was kept without its name. */
export const fallbackName = (id: string, type: string) =>
  `${id.slice(0, 12)}.${getExtension(type)}`;
