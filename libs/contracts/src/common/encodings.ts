/** The encodings that an import can be told to read, by their standard names. */
export const ENCODINGS = [
  'UTF-8',
  'UTF-16',
  'UTF-16LE',
  'UTF-16BE',
  'windows-1250',
  'windows-1251',
  'windows-1252',
  'windows-1253',
  'windows-1254',
  'windows-1255',
  'windows-1256',
  'windows-1257',
  'windows-1258',
  'windows-874',
  'macintosh',
  'ISO-8859-1',
  'ISO-8859-2',
  'ISO-8859-15',
  'IBM850',
  'KOI8-R',
  'Shift_JIS',
  'EUC-JP',
  'EUC-KR',
  'GB18030',
  'Big5',
] as const;

export type Encoding = (typeof ENCODINGS)[number];

const normalize = (name: string) =>
  name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '')
    .replace(/^(cp|win)(?=125\d|874)/, 'windows');

const BY_SPELLING = new Map<string, Encoding>([
  ...ENCODINGS.map((name) => [normalize(name), name] as const),
  ['macroman', 'macintosh'],
  ['xmacroman', 'macintosh'],
  ['latin1', 'ISO-8859-1'],
  ['latin2', 'ISO-8859-2'],
  ['cp850', 'IBM850'],
  ['sjis', 'Shift_JIS'],
  ['cp932', 'Shift_JIS'],
  ['gbk', 'GB18030'],
  ['gb2312', 'GB18030'],
]);

/** Takes the usual other spellings, such as `cp1250`, `shift-jis` and `Mac Roman`. */
export const toStandardEncoding = (name: string) => BY_SPELLING.get(normalize(name)) ?? name;
