import { ACUTE, OPTIONAL_MARKS, PLAIN_LETTERS, TRADE_MARKS } from './letters';

const TRADE_MARK = new RegExp(TRADE_MARKS, 'g');
const OPTIONAL_MARK = new RegExp(OPTIONAL_MARKS, 'g');
const VARIANT = new RegExp(`[${[...PLAIN_LETTERS.keys()].join('')}]`, 'g');
const EXCESS_MARKS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;

/** Normalizing takes quadratic time over a long run of marks on one letter. No language has eight. */
export const withoutExcessMarks = (text: string) => text.replace(EXCESS_MARKS, '$1');

/** The form in which every search compares text, so that "lodz" and "Łódź" are the same. */
export const fold = (text: string) =>
  withoutExcessMarks(text)
    .replace(TRADE_MARK, '')
    .replaceAll(ACUTE, "'")
    .normalize('NFKD')
    .replace(OPTIONAL_MARK, '')
    .toLowerCase()
    .replace(VARIANT, (letter) => PLAIN_LETTERS.get(letter) ?? letter)
    .normalize('NFC');

/** For filtering a short list: whether each word of the search is somewhere in the text. */
export function matchesSearch(text: string, search: string): boolean {
  const folded = fold(text);
  return fold(search)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
