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

const DECOYS = 160;
/** The shares of the decoys that a match must beat. */
const TO_BEAT = {
  sure: Number(process.env.SURE ?? 0.85),
  unsure: Number(process.env.UNSURE ?? 0.25),
};
const EVERYDAY_WORDS = 4000;

/** Picks the same item for the same key, so that every replica has the same decoys. */
function pick<Item>(items: Item[], key: string): Item | undefined {
  return items[createHash('sha256').update(key).digest().readUInt32BE() % items.length];
}

/** Each is an everyday word with one or two of the course's words, as a near miss would be. */
export function makeDecoys(sections: IndexedSection[]): string[] {
  const everyday = english().listEveryday(EVERYDAY_WORDS);

  function pickCourseWord(key: string): string | undefined {
    const texts = pick(sections, `section ${key}`)?.texts ?? [];
    const words = splitWords(pick(texts, `text ${key}`) ?? '').filter((word) => !isStopWord(word));
    return pick(words, `word ${key}`);
  }

  return Array.from({ length: DECOYS }, (_, number) =>
    [
      pickCourseWord(`first ${number}`),
      pick(everyday, `everyday ${number}`),
      number % 2 === 0 ? pickCourseWord(`second ${number}`) : undefined,
    ]
      .filter(Boolean)
      .join(' '),
  );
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
