import { MAX_QUESTIONS } from '@academy/contracts';
import { FileTooLargeError } from './question-import.errors';

/** A file is read in one go, so these bound how long it can keep the service from other work. */
export const LIMITS = {
  lines: 200_000,
  questions: 5000,
  'characters of text': 2_000_000,
  'questions in Markdown': 500,
  'characters of Markdown': 150_000,
};

/** Leaves room for the markup that a word processor puts around a question of the greatest length. */
export const MAX_SOURCE_LENGTH = 50_000;

export function assertWithinLimit(what: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[what]) return;
  throw new FileTooLargeError(
    `The file has more than ${LIMITS[what].toLocaleString('en')} ${what}. A quiz has at most ${MAX_QUESTIONS} questions, so import a part of it.`,
  );
}
