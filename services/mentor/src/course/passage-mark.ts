import type { Citation } from '@academy/contracts';
import { plainText } from '@academy/platform';
import type { Passage } from '../search/passages';

const WORDS = 6;
/** Where a script has no spaces, six words could be a whole paragraph. */
const MAX_CHARACTERS = 60;

/** A page shows no fence, and a list's numbers are no part of its text. */
const toLines = ({ markdown }: Passage) =>
  markdown
    .split('\n')
    .filter((line) => !/^[\s>]*(```|~~~)/.test(line))
    .map((line) => line.replace(/^[\s>]*\d+[.)] /, ''));

const hasWords = (line: string) => /[\p{L}\p{N}]/u.test(plainText(line));
const toWords = (line = '') => plainText(line).split(' ');

/** The first and last words of these passages, by which a lesson's page finds and marks them. */
export function toPassageMark(passages: Passage[]): Citation['passage'] {
  const lines = passages.flatMap(toLines);
  const opening = Array.from(toWords(lines.find(hasWords)).slice(0, WORDS).join(' '));
  const closing = Array.from(toWords(lines.findLast(hasWords)).slice(-WORDS).join(' '));
  if (opening.length === 0) return undefined;
  return {
    from: opening.slice(0, MAX_CHARACTERS).join(''),
    to: closing.slice(-MAX_CHARACTERS).join(''),
  };
}
