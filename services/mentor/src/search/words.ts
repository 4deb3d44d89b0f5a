import { fold } from '@academy/contracts/search';
import { UNSPACED_SCRIPTS, wordsOfRun } from '@academy/platform';
import { stem } from 'porter2';

/** Words that say nothing of a question's subject. Apostrophes are dropped before this applies. */
const STOP_WORDS = new Set(
  `a about actually after again all already also am an and any anyone anything are arent as at be
  because been before being both but by can cannot cant could couldnt did didnt do does doesnt doing
  dont else even ever exactly for from get gets getting got had has have havent having he hello her
  here hes hi him his how hows i id if ill im in into is isnt it its ive just kind let me might mine
  much must my myself need no nor not now of off ok okay on onto or other our ours out over please
  pretty quite really say says shall she shes should shouldnt so some something such tell than thanks
  that thats the their theirs them then there theres these they theyre theyve thing things this those
  though to too up us very want was wasnt way we were weve what whats when where whether which while
  who whom whos why will with wont would wouldnt yet you youre your yours`.split(/\s+/),
);

/** Letters that spaces do not part into words. In Korean they leave a word's particle on it. */
const RUN = new RegExp(`((?:[${UNSPACED_SCRIPTS}\\p{sc=Hangul}][\\p{M}ｰﾞﾟ]*)+)`, 'gu');

/** The folded words outside the runs. "A/B" and "e-mail" are one word each. */
export function splitSpacedWords(text: string): string[] {
  const words = fold(text)
    .replace(RUN, ' ')
    .replaceAll("'", '')
    .replace(/\b(\p{L})[/-](?=\p{L})/gu, '$1');
  return words.match(/\p{L}[\p{L}\p{M}\p{N}]*|\d[\p{L}\p{N}]*/gu) ?? [];
}

/** Folded, and in their order. `split` gives the runs at the odd positions. */
export const splitWords = (text: string): string[] =>
  text.split(RUN).flatMap((part, index) => (index % 2 ? wordsOfRun(part) : splitSpacedWords(part)));

export const isStopWord = (word: string) =>
  word.length < 2 || /^\d+$/.test(word) || STOP_WORDS.has(word);

/** British and American spellings meet half-way. The result need only be the same for both. */
const respelled = (word: string) =>
  word
    .replace(/(?<=\p{L}{3}[iy])z(?=e|ing|ation)/u, 's')
    .replace(/(?<=\p{L}{3})our(?=s?$|ed$|ing$|ite|ab)/u, 'or')
    .replace(/^inquir/, 'enquir');

export const toTerm = (word: string) => stem(respelled(word));

/** What a text is indexed by. */
export const toTerms = (text: string) =>
  splitWords(text)
    .filter((word) => !isStopWord(word))
    .map(toTerm);
