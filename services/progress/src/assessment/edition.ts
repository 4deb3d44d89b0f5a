import type { AssessmentQuestion } from '@academy/contracts';
import { createHash } from 'node:crypto';

/**
 * It changes with whatever could change a score: which questions there are, their skills and their
 * key. Rewording or reordering the questions keeps it. Stored results hold it, so the way in which
 * it is made must never change.
 */
export function editionOf(questions: AssessmentQuestion[]): string {
  const graded = questions.map(({ id, skill, options, correctAnswer }) =>
    JSON.stringify([id, skill, options.length, correctAnswer]),
  );
  return createHash('sha256').update(graded.sort().join('\n')).digest('hex').slice(0, 16);
}
