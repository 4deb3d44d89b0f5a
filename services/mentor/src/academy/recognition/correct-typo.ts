import SearchableMap from 'minisearch/SearchableMap';
import { english } from '../../search/english';
import { COMMON_WORDS, TOPICS, toWords } from './topics';

const VOCABULARY = SearchableMap.from(
  [...COMMON_WORDS, ...Object.values(TOPICS).flatMap(({ words }) => toWords(words))]
    .flatMap((word) => [word, `${word}s`])
    .map((word) => [word, true] as const),
);

const listSwaps = (word: string) =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );

/** Only towards the words of `TOPICS`. A real word is left alone, or "steak" would be "streak". */
export function correctTypo(word: string): string {
  const mayBeTypo = /^[a-z]{3,16}$/.test(word) && !english().isWord(word);
  if (!mayBeTypo || VOCABULARY.has(word)) return word;

  const swapped = listSwaps(word).find((each) => VOCABULARY.has(each));
  // Too many short abbreviations are one letter away from a word.
  if (swapped !== undefined || word.length < 5) return swapped ?? word;

  const [nearest] = [...VOCABULARY.fuzzyGet(word, word.length > 7 ? 2 : 1)]
    .map(([candidate, [, edits]]) => ({ candidate, edits, uses: english().count(candidate) }))
    .filter(({ candidate }) => candidate[0] === word[0])
    .sort((a, b) => a.edits - b.edits || b.uses - a.uses);
  return nearest?.candidate ?? word;
}
