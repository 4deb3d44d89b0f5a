import { createHash } from 'node:crypto';
import { english } from './english';
import type { IndexedSection } from './indexed-section';
import { isStopWord, splitWords } from './words';

// How good a match must be depends on the course: the longer it is, the better some passage of it
// matches any question by chance. So the mentor asks itself decoys, which have the course's words
// but no meaning, and trusts a match only if few decoys do as well.

/** The matches that chance gives in one course, with one way of ranking. */
export interface Calibration {
  /** The passages that the course had at the time. */
  size: number;
  /** The similarity of texts with nothing in common. It differs widely between models. */
  baseline: number;
  sure: number;
  unsure: number;
}

export type Confidence = 'sure' | 'unsure' | 'none';

const DECOYS = 250;
/** The shares of the decoys that a match must beat. */
const TO_BEAT = { sure: 0.88, unsure: 0.25 };
const EVERYDAY_WORDS = 4000;
/** A stray question seldom has any word of a course with fewer terms, so fewer decoys do. */
const ENOUGH_TERMS = 500;
const LEAST_SHARE = 0.15;

/** Picks the same item for the same key, so that a calibration can be repeated. */
function pick<Item>(items: Item[], key: string): Item | undefined {
  return items[createHash('sha256').update(key).digest().readUInt32BE() % items.length];
}

/** Each is a word of the course beside an everyday word, as a near miss would be. */
export function makeDecoys(sections: IndexedSection[], termCount: number): string[] {
  const everyday = english().listEveryday(EVERYDAY_WORDS);
  const share = Math.min(1, Math.max(LEAST_SHARE, termCount / ENOUGH_TERMS));

  return Array.from({ length: DECOYS }, (_, number) => {
    const texts = pick(sections, `section ${number}`)?.texts ?? [];
    const text = pick(texts, `text ${number}`) ?? '';
    const words = splitWords(text).filter((word) => !isStopWord(word));
    const first = pick(number < share * DECOYS ? words : everyday, `word ${number}`) ?? '';
    return `${first} ${pick(everyday, `everyday ${number}`)}`;
  });
}

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? 0;

/** From the best match of each decoy. */
export const toThresholds = (matches: number[]) => ({
  sure: quantile(matches, TO_BEAT.sure),
  unsure: quantile(matches, TO_BEAT.unsure),
});

/** Chance changes little until a course has grown or shrunk by a tenth. */
export const fitsSize = (calibration: Calibration, size: number) =>
  Math.abs(calibration.size - size) <= calibration.size / 10;

export function judge(match: number, { sure, unsure }: Calibration): Confidence {
  if (match > sure) return 'sure';
  return match > unsure ? 'unsure' : 'none';
}
