import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import yauzl, { type Entry } from 'yauzl';

const UTF8_FLAG = 0x800;

/** Windows writes names in the code page of its language, and does not say which that is. */
const CODE_PAGES = [
  'cp850',
  'cp852',
  'cp857',
  'cp866',
  'cp737',
  'cp932',
  'cp936',
  'cp949',
  'cp950',
];

const normalizePath = (name: string) =>
  name
    .normalize('NFC')
    .replaceAll('\\', '/')
    .replace(/(?<=^|\/)\.\//g, '')
    .replace(/\/{2,}/g, '/');

/** An entry's path, and what else it may be. The course's own files say which one they mean. */
export function decodePaths({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry) {
  // Macs and `zip` write UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  const path = normalizePath(yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, true));
  if (flags & UTF8_FLAG) return { path };

  const spellings = CODE_PAGES.map((page) => normalizePath(iconv.decode(fileNameRaw, page)));
  // The second byte of a Chinese or Japanese character can be that of a backslash.
  const getDepth = (each: string) => each.split('/').length;
  const [shallowest = path] = [path, ...spellings].sort((a, b) => getDepth(a) - getDepth(b));
  const hasSlashes = fileNameRaw.includes('/');
  return { path: hasSlashes ? shallowest : path, otherSpellings: spellings };
}
