import { pairsOf, shareIn, type Counts } from './term-counts';
import { english } from './english';
import type { Speller } from './spell-checker';
import { isEmptyWord, termOf, wordsOf } from './words';

/** These bound the work that one long question can cause. */
const MAX_MENDED = 12;
const MAX_TERMS = 60;

export interface Term {
  term: string;
  /** Its share of the course's terms, and of everyday English. */
  inCourse: number;
  inEnglish: number;
  /** Near 1 for a term that is typical of the course, and near 0 for one of ordinary talk. */
  weight: number;
}

export interface Query {
  /** All of them, with typos mended. */
  words: string[];
  terms: Term[];
  pairs: string[];
}

export function readQuery(text: string, speller: Speller, course: Counts): Query {
  let mended = 0;
  const needsMending = (word: string) =>
    speller.isDoubtful(word) && course.count(termOf(word)) === 0 && mended++ < MAX_MENDED;
  const words = wordsOf(text).map((word) => (needsMending(word) ? speller.mend(word) : word));

  // A long message tells its story first, and ends with its question.
  const inOrder = words
    .filter((word) => !isEmptyWord(word))
    .map(termOf)
    .slice(-MAX_TERMS);
  const terms = [...new Set(inOrder)].map((term) => {
    const [inCourse, inEnglish] = [shareIn(course, term), english().share(term)];
    return { term, inCourse, inEnglish, weight: inCourse / (inCourse + 0.3 * inEnglish) };
  });
  return { words, terms, pairs: pairsOf(inOrder) };
}
