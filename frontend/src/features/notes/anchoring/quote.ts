import type { Note } from '@academy/api-types';
import type { Span } from '../../../shared/markdown/text-map';
import { findMatches, type Match } from './find-matches';

export type Quote = NonNullable<Note['highlight']>;

const CONTEXT_LENGTH = 48;
/** The share of a passage that may change before it counts as gone. */
const MAX_CHANGE = 0.3;
/** With fewer matching characters than this, a likeness may be chance. */
const MIN_EVIDENCE = 24;
const CONTEXT_WEIGHT = 0.6;

/** Of scripts that put spaces between their words. */
const WORD_CHARACTER = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}\p{sc=Hebrew}\d]/u;

/** A cut can fall inside an emoji, and the server refuses the half that is left. */
const cut = (text: string, start: number, end: number) =>
  text.slice(Math.max(0, start), end).replace(/\p{Surrogate}/gu, '');

export const toQuote = (text: string, { start, end }: Span): Quote => ({
  exact: cut(text, start, end),
  prefix: cut(text, start - CONTEXT_LENGTH, start),
  suffix: cut(text, end, end + CONTEXT_LENGTH),
});

/** Where a quote is in a text that may have been edited since, or null if its words are gone. */
export function findQuote(text: string, quote: Quote): Span | null {
  const { exact, prefix, suffix } = quote;
  const untouched = text.indexOf(prefix + exact + suffix);
  if (untouched >= 0) {
    const start = untouched + prefix.length;
    return { start, end: start + exact.length };
  }

  const matches = findMatches(text, exact, Math.floor(exact.length * MAX_CHANGE));
  const same = matches.filter(({ errors }) => errors === 0);
  const similar = matches
    .filter((match) => !same.some(({ start, end }) => start < match.end && match.start < end))
    .map((match) => toWholeWords(text, match));

  let best: { span: Span; score: number } | undefined;
  for (const { errors, ...span } of [...same, ...similar]) {
    const context = countMatchingContext(text, span, quote);
    const isOnlyOne = errors === 0 && same.length === 1;
    if (!isOnlyOne && exact.length - 2 * errors + context < MIN_EVIDENCE) continue;

    const contextShare = context / Math.max(1, prefix.length + suffix.length);
    const score = CONTEXT_WEIGHT * contextShare - errors / exact.length;
    if (!best || score > best.score) best = { span, score };
  }
  return best?.span ?? null;
}

function countMatchingContext(text: string, { start, end }: Span, { prefix, suffix }: Quote) {
  let before = 0;
  while (before < prefix.length && text[start - before - 1] === prefix.at(-before - 1)) before++;
  let after = 0;
  while (after < suffix.length && text[end + after] === suffix[after]) after++;
  return before + after;
}

function toWholeWords(text: string, { start, end, errors }: Match): Match {
  const splitsWord = (at: number) =>
    WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  if (text[start] === ' ') start++;
  if (text[end - 1] === ' ') end--;
  while (splitsWord(start)) start--;
  while (splitsWord(end)) end++;
  return { start, end, errors };
}
