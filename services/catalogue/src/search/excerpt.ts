import { fold, withoutExcessMarks } from '@academy/contracts/search';
import { UNSPACED_SCRIPTS } from '@academy/platform';
import { findPositions, findWords, type Terms } from './terms';

const WORDS = 28;
const WORDS_BEFORE = 6;
/** Where there are no spaces, two characters stand for a word. An endless word is cut. */
const WORD = new RegExp(
  `(?:[${UNSPACED_SCRIPTS}]\\p{M}*){1,2} ?|[^ ${UNSPACED_SCRIPTS}]{1,40} ?| `,
  'gu',
);
/** More characters than one `WORD` can have. */
const LONGEST_WORD = 100;
/** Terms are together if they are within this many characters. */
const NEAR = 120;
const MAX_POSITIONS_PER_TERM = 200;

/** The stretch of the text that has the most of these terms in it. */
export function buildExcerpt(written: string, terms: Terms): string {
  const text = withoutExcessMarks(written).normalize('NFC');
  const at = toUnfoldedPosition(text, findBestPosition(fold(text), terms));

  const from = Math.max(0, at - (WORDS_BEFORE + 1) * LONGEST_WORD);
  const words = [...text.slice(from, at + WORDS * LONGEST_WORD).matchAll(WORD)];
  const found = words.findLastIndex(({ index }) => from + index <= at);
  const first = Math.max(0, found - WORDS_BEFORE);
  const next = words[first + WORDS];

  const start = from + (words[first]?.index ?? 0);
  const stretch = text.slice(start, next && from + next.index).trim();
  return `${start > 0 ? '…' : ''}${stretch}${next ? '…' : ''}`;
}

function findBestPosition(folded: string, { words, fragments }: Terms): number {
  const places = fragments.flatMap((term) =>
    findPositions(term, folded, MAX_POSITIONS_PER_TERM).map((at) => ({ term, at })),
  );
  const wanted = new Set(words);
  for (const { word, at } of findWords(folded))
    if (wanted.has(word)) places.push({ term: word, at });
  places.sort((a, b) => a.at - b.at);

  let best = { at: 0, count: 0 };
  let end = 0;
  for (const [index, { at }] of places.entries()) {
    while ((places[end]?.at ?? Infinity) < at + NEAR) end++;
    const count = new Set(places.slice(index, end).map(({ term }) => term)).size;
    if (count > best.count) best = { at, count };
  }
  return best.at;
}

/** Folding changes a text's length, so it is folded again as far as the place: in strides, then singly. */
function toUnfoldedPosition(text: string, foldedPlace: number): number {
  let at = 0;
  let left = foldedPlace;
  for (const step of [/[^]{1,500}/gu, /[^]/gu]) {
    for (const [piece] of text.slice(at).matchAll(step)) {
      const { length } = fold(piece);
      if (length > left) break;
      left -= length;
      at += piece.length;
    }
  }
  return at;
}
