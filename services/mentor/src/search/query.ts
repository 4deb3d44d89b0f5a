import { english } from './english';
import type { SpellChecker } from './spell-checker';
import { isStopWord, splitWords, toTerm } from './words';

/** These bound the work that one long question can cause. */
const MAX_CORRECTIONS = 12;
const MAX_TERMS = 40;

export interface Term {
  term: string;
  /** Its share of everyday English. */
  inEnglish: number;
}

/** A term this rare in everyday speech is no accident in a question. */
export const isDistinctive = ({ inEnglish }: Term) => inEnglish < 5e-5;

export interface Query {
  /** As it was typed, but with typos corrected. */
  text: string;
  words: string[];
  terms: Term[];
}

/** "What is churn?", or the bare name. */
export const asksWhatItIs = ({ words, terms }: Query) =>
  words.length === terms.length ||
  /^(whats|what (is|are)|define|explain)\b|\bmean(s|ing)?\b/.test(words.join(' '));

export function parseQuery(
  typed: string,
  spellChecker: SpellChecker,
  isInCourse: (term: string) => boolean,
): Query {
  let corrections = 0;
  const text = typed.replace(/[\p{L}\p{M}\p{N}'’]+/gu, (written) => {
    const word = written.toLowerCase();
    if (corrections === MAX_CORRECTIONS || !spellChecker.mayBeTypo(word)) return written;
    corrections++;
    return isInCourse(toTerm(word)) ? written : spellChecker.correct(word);
  });

  const words = splitWords(text);
  // A long message tells its story first, and ends with its question.
  const terms = new Set(
    words
      .filter((word) => !isStopWord(word))
      .map(toTerm)
      .slice(-MAX_TERMS),
  );
  return {
    text,
    words,
    terms: Array.from(terms, (term) => ({ term, inEnglish: english().share(term) })),
  };
}
