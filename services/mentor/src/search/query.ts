import { english } from './english';
import type { SpellChecker } from './spell-checker';
import { adjacentPairs, termShare, type TermCounts } from './term-counts';
import { isStopWord, splitWords, toTerm } from './words';

/** These bound the work that one long question can cause. */
const MAX_CORRECTIONS = 12;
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
  /** All of them, with typos corrected. */
  words: string[];
  terms: Term[];
  pairs: string[];
}

export function parseQuery(text: string, spellChecker: SpellChecker, course: TermCounts): Query {
  let corrections = 0;
  const words = splitWords(text).map((word) => {
    const isTypo = spellChecker.mayBeTypo(word) && course.count(toTerm(word)) === 0;
    if (!isTypo || corrections === MAX_CORRECTIONS) return word;
    corrections++;
    return spellChecker.correct(word);
  });

  // A long message tells its story first, and ends with its question.
  const inOrder = words
    .filter((word) => !isStopWord(word))
    .map(toTerm)
    .slice(-MAX_TERMS);
  const terms = [...new Set(inOrder)].map((term) => {
    const inCourse = termShare(course, term);
    const inEnglish = english().share(term);
    return { term, inCourse, inEnglish, weight: inCourse / (inCourse + 0.3 * inEnglish) };
  });
  return { words, terms, pairs: adjacentPairs(inOrder) };
}
