import { fold } from '@academy/contracts/search';
import { UNSPACED_SCRIPTS, wordsOfRun } from '@academy/platform';

// A search has two kinds of term. A word is looked up in an index. A fragment is looked for anywhere
// in the text, because its script has no spaces, or joins articles and particles to its words.

const FRAGMENT_SCRIPTS = `${UNSPACED_SCRIPTS}\\p{sc=Hangul}\\p{sc=Arabic}\\p{sc=Hebrew}`;
/** Arabic digits are left out, since they are folded to a word. */
const RUN_LETTER = `(?![\\u0660-\\u0669\\u06f0-\\u06f9])(?=[\\p{L}\\p{N}])[${FRAGMENT_SCRIPTS}]`;
const RUN = new RegExp(`(?:${RUN_LETTER}[\\p{M}\\p{Cf}ـｰﾞﾟ]*)+`, 'gu');
/** "A/B" stays one word, or it would be lost among the stop words. */
const WORD = new RegExp(`\\b\\w/\\w\\b|(?:(?![${FRAGMENT_SCRIPTS}])[\\p{L}\\p{N}]\\p{M}*)+`, 'gu');

/** Each fragment costs a pass over the course. */
const MAX_FRAGMENTS = 12;

const STOP_WORDS = new Set(
  'a an and are can do does for how i in is it me my of on or our should the to we what which with'.split(
    ' ',
  ),
);

export interface Terms {
  words: string[];
  fragments: string[];
}

export interface Query extends Terms {
  /** The runs as they were typed, before they were split into fragments. */
  phrases: string[];
}

/** The words of a folded text, each with its place in it. */
export function* findWords(folded: string): Generator<{ word: string; at: number }> {
  for (const { 0: match, index } of folded.matchAll(WORD)) {
    const word = match.replace('/', '');
    if (!STOP_WORDS.has(word)) yield { word, at: index };
  }
}

export const listWords = (folded: string) => Array.from(findWords(folded), ({ word }) => word);

export const tokenize = (text: string) => listWords(fold(text));

/** All that a fragment can be found in. It is empty for most languages. */
export const extractRuns = (folded: string) => folded.match(RUN)?.join(' ') ?? '';

export function parseQuery(query: string): Query {
  const runs = query.match(RUN) ?? [];
  const few = (terms: string[]) => [...new Set(terms)].filter(Boolean).slice(0, MAX_FRAGMENTS);
  return {
    words: tokenize(query),
    fragments: few(runs.flatMap(wordsOfRun)),
    phrases: few(runs.map(fold)),
  };
}

/** Where a fragment occurs in a folded text, as far as the first few places. */
export function findPositions(fragment: string, folded: string, limit: number): number[] {
  const places: number[] = [];
  let at = folded.indexOf(fragment);
  while (at >= 0 && places.length < limit) {
    places.push(at);
    at = folded.indexOf(fragment, at + fragment.length);
  }
  return places;
}
