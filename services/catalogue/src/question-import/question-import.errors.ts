import type { QuestionInput } from '@academy/contracts';
import type { Found } from './parsed-entry';
import { faultIn } from './question-problems';

/** Why one question cannot be used. The rest of its file can be. */
export class LeftOut extends Error {}

/** The question that `read` gives, or why it is left out. */
export function foundAt(line: number, read: () => QuestionInput): Found {
  try {
    const question = read();
    const fault = faultIn(question);
    return fault ? { line, skipped: fault } : { line, question };
  } catch (error) {
    if (!(error instanceof LeftOut)) throw error;
    return { line, skipped: error.message };
  }
}
