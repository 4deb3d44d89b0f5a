import type { Encoding } from '@academy/contracts';
import iconv from 'iconv-lite';
import type * as jschardet from 'jschardet';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/**
 * What editors and spreadsheets save: the detector's name for each, and the standard one. The
 * detector knows many more, but each spoils its guesses: with Mac Roman among them, it takes
 * Windows-1252 and Shift JIS for that.
 */
const CANDIDATES: Record<string, Encoding> = {
  ascii: 'UTF-8',
  'utf-8': 'UTF-8',
  'utf-8-sig': 'UTF-8',
  'utf-16': 'UTF-16',
  'utf-16-le': 'UTF-16LE',
  'utf-16-be': 'UTF-16BE',
  cp1250: 'windows-1250',
  cp1251: 'windows-1251',
  cp1252: 'windows-1252',
  cp1253: 'windows-1253',
  cp1254: 'windows-1254',
  cp1255: 'windows-1255',
  cp1256: 'windows-1256',
  cp932: 'Shift_JIS',
  cp949: 'EUC-KR',
  gb18030: 'GB18030',
  big5hkscs: 'Big5',
};

function detectEncoding(bytes: Uint8Array): Encoding {
  // It is large, and most processes never read a file.
  const { chardet } = require('jschardet') as typeof jschardet;
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(CANDIDATES),
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  return CANDIDATES[encoding ?? ''] ?? 'UTF-8';
}

/** The text of a file with `\n` line ends, and the encoding that it was read in. */
export function decodeText(bytes: Uint8Array, encoding = detectEncoding(bytes)) {
  return { text: iconv.decode(bytes, encoding).replace(/\r\n?/g, '\n'), encoding };
}

export const readTextFile = (path: string) => decodeText(readFileSync(path)).text;
