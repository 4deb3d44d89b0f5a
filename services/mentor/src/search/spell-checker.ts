import SearchableMap from 'minisearch/SearchableMap';
import { english } from './english';
import { isStopWord, splitSpacedWords } from './words';

const LETTERS = Array.from('abcdefghijklmnopqrstuvwxyz');
/** How much a typo counts against a word, and how much a use in the course counts for it. */
const ODDS = 1000;

/** Every word that is one letter dropped, added, changed or swapped away. */
function singleEdits(word: string): string[] {
  return Array.from({ length: word.length }, (_, index) => {
    const head = word.slice(0, index + 1);
    const tail = word.slice(index + 1);
    return [
      head + tail.slice(1),
      head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      ...LETTERS.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  }).flat();
}

/** Corrects typos. A real word is left alone, or "football" would be bent towards the course. */
export class SpellChecker {
  /** Only spaced words: the map is slowed by a script that has thousands of characters. */
  private readonly course = new SearchableMap<number>();

  learn(texts: string[]): void {
    for (const word of texts.flatMap(splitSpacedWords))
      this.course.update(word, (uses = 0) => uses + 1);
  }

  /** Takes back what was learnt from these texts. */
  forget(texts: string[]): void {
    for (const word of texts.flatMap(splitSpacedWords)) {
      const uses = this.course.get(word) ?? 0;
      if (uses > 1) this.course.set(word, uses - 1);
      else this.course.delete(word);
    }
  }

  isInCourse(word: string): boolean {
    return this.course.has(word);
  }

  mayBeTypo(word: string): boolean {
    // One with no vowel is an abbreviation.
    if (!/^(?=.*[aeiouy])[a-z]{4,24}$/.test(word) || isStopWord(word) || this.isInCourse(word))
      return false;
    return !english().isWord(word);
  }

  correct(word: string): string {
    const far = word.length > 7 ? [...this.course.fuzzyGet(word, 2).keys()] : [];
    let best = { word, score: english().count(word) };

    for (const [edits, candidates] of [singleEdits(word), far].entries()) {
      for (const each of candidates.filter((candidate) => candidate[0] === word[0])) {
        const inEnglish = english().count(each);
        const uses = (this.course.get(each) ?? 0) * ODDS + (inEnglish < ODDS ? 0 : inEnglish);
        const score = uses / ODDS ** (edits + 1);
        if (score > best.score) best = { word: each, score };
      }
    }
    return best.word;
  }
}
