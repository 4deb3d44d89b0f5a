// The patterns here are read by both JavaScript and PostgreSQL. `accounts.plain` is a stored copy
// of these rules, so a change needs a migration there. A test compares the two.

const listCodePoints = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));

/** Lower-case letters that Unicode does not take apart, by what people type in their place. */
const VARIANTS: Record<string, string> = {
  a: 'ⱥɑ',
  b: 'ƀɓƃ',
  c: 'ƈȼ',
  d: 'đðɖɗƌ',
  e: 'əǝɛɇ',
  f: 'ƒ',
  g: 'ǥɠɡɣ',
  h: 'ħɦⱨ',
  i: 'ıɨɩɪ',
  j: 'ȷɉ',
  k: 'ĸƙⱪ',
  l: 'łƚɫɬⱡ',
  m: 'ɱ',
  n: 'ŋɲƞꞑ',
  o: 'øɔɵ',
  p: 'ƥᵽ',
  q: 'ɋ',
  r: 'ɍɽ',
  s: 'ʃȿ',
  t: 'ŧƭʈⱦ',
  u: 'ʉʊ',
  v: 'ʋʌ',
  w: 'ƿⱳ',
  y: 'ƴɏ',
  z: 'ƶȥʒⱬ',
  ae: 'æ',
  oe: 'œ',
  ss: 'ß',
  th: 'þ',
  "'": '‘’ʻʼ′׳',
  '"': '“”„״',
  '-': '‐‒–—−',
  // Greek and Hebrew letters that have another form at the end of a word.
  σ: 'ς',
  כ: 'ך',
  מ: 'ם',
  נ: 'ן',
  פ: 'ף',
  צ: 'ץ',
  // Arabic letters that are written in more than one way, or otherwise on a Persian keyboard.
  ا: 'ٱ',
  ي: 'ىی',
  ك: 'ک',
  ه: 'ة',
};

const zip = (variants: string[], plain: string[]) =>
  variants.map((variant, index): [string, string] => [variant, plain[index] ?? variant]);

/** Each variant, and what it is folded to. */
export const PLAIN_LETTERS = new Map([
  ...Object.entries(VARIANTS).flatMap(([plain, variants]) =>
    Array.from(variants, (variant): [string, string] => [variant, plain]),
  ),
  // Arabic and Persian digits.
  ...zip(listCodePoints(0x660, 10), listCodePoints(0x30, 10)),
  ...zip(listCodePoints(0x6f0, 10), listCodePoints(0x30, 10)),
  // Katakana as hiragana.
  ...zip(listCodePoints(0x30a1, 86), listCodePoints(0x3041, 86)),
]);

/** Taken apart, these would join the word before them, as "AcmeTM". */
export const TRADE_MARKS = '[™℠]';

/** It is typed for an apostrophe, and would be taken apart into a space and an accent. */
export const ACUTE = '´';

/**
 * What people leave out when they type, in text that has been taken apart. The marks of Indic
 * scripts, Thai and kana are not here, since they make another word.
 */
export const OPTIONAL_MARKS = [
  // Accents. Cyrillic й, ў and ї are letters of their own, while ё is commonly typed as е.
  '[\\u0300-\\u0305\\u0307\\u0309-\\u036f\\u1ab0-\\u1aff\\u1dc0-\\u1dff\\ufe20-\\ufe2f]',
  '(?<![иИуУ])\\u0306',
  '(?<![іІ])\\u0308',
  // Hebrew points, then Arabic vowels and the stroke that stretches a word.
  '[\\u0591-\\u05bd\\u05bf\\u05c1\\u05c2\\u05c4\\u05c5\\u05c7]',
  '[\\u0610-\\u061a\\u0640\\u064b-\\u065f\\u0670\\u06d6-\\u06ed]',
  // The dot of Catalan's l·l, and invisible characters: soft hyphens, joiners and the like.
  '(?<=[lL])\\u00b7',
  '[\\u00ad\\u061c\\u200b-\\u200f\\u202a-\\u202e\\u2060-\\u2069\\ufe00-\\ufe0f\\ufeff]',
].join('|');
