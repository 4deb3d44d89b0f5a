import { fold, withoutExcessMarks } from '@academy/contracts/search';

/** For a character class: the scripts that put no space between words. ー lengthens a kana. */
export const UNSPACED_SCRIPTS =
  '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}';

const UNSPACED = new RegExp(`[${UNSPACED_SCRIPTS}]`, 'u');
const ONE_CHARACTER = /^.\p{M}*$/u;
const KOREAN_PARTICLE = /(?<=\p{sc=Hangul}{2})(에서|으로|[은는이가을를의에로와과도])$/u;
/** Particles and verb endings, such as を and する. */
const JAPANESE_GRAMMAR = /^\p{sc=Hiragana}{1,2}$/u;

/** `Intl.Segmenter` copies its whole input for each segment, so it is given short stretches. */
const STRETCH = /.{1,200}/gu;
const segmenter = new Intl.Segmenter('en', { granularity: 'word' });

/** The dictionary gives a word that it does not know as single characters, so those are joined. */
function splitIntoWords(stretch: string): string[] {
  const words: string[] = [];
  let isJoining = false;
  for (const { segment, isWordLike } of segmenter.segment(stretch)) {
    const isWanted = isWordLike && !JAPANESE_GRAMMAR.test(segment);
    const isSingle = Boolean(isWanted) && ONE_CHARACTER.test(segment);
    if (isWanted) words.push(isSingle && isJoining ? `${words.pop()}${segment}` : segment);
    isJoining = isSingle;
  }
  return words;
}

/**
 * The folded words of a run of letters that has no space in it. What says little is left out:
 * particles, and single characters beside longer words.
 */
export function wordsOfRun(run: string): string[] {
  const composed = withoutExcessMarks(run).normalize('NFC');
  if (!UNSPACED.test(composed)) return [fold(composed.replace(KOREAN_PARTICLE, ''))];

  // Before folding, since the dictionary knows words as they are written.
  const words = (composed.match(STRETCH) ?? [])
    .flatMap(splitIntoWords)
    .filter((word) => !ONE_CHARACTER.test(word));
  return (words.length > 0 ? words : [composed]).map(fold);
}
