import type { PassageMark } from '@academy/contracts';
import { plainText, toPassageMark } from '@academy/platform';
import type { Passage } from './passages';

/** A page shows no fence, and a list's numbers are no part of its text. */
const toLines = ({ markdown }: Passage) =>
  markdown
    .split('\n')
    .filter((line) => !/^[\s>]*(```|~~~)/.test(line))
    .map((line) => line.replace(/^[\s>]*\d+[.)] /, ''));

const hasWords = (line: string) => /[\p{L}\p{N}]/u.test(plainText(line));

/** The words by which a lesson's page finds these passages, which follow each other. */
export function markPassages(passages: Passage[]): PassageMark | undefined {
  const lines = passages.flatMap(toLines);
  const first = lines.find(hasWords);
  const last = lines.findLast(hasWords);
  return first && last ? toPassageMark(plainText(first), plainText(last)) : undefined;
}
