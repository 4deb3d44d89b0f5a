import type { QuestionInput } from '@academy/contracts';
import { SkippedQuestionError } from './question-import.errors';
import { findQuestionProblem } from './question-problems';

/** What a file has at one line: a question, a problem, or something that a quiz here cannot hold. */
export type ParsedEntry = { line: number | null } & (
  { question: QuestionInput } | { problem: string } | { skipped: string }
);

/** The question that `parse` gives, or why it is skipped. */
export function parseEntry(line: number, parse: () => QuestionInput): ParsedEntry {
  try {
    const question = parse();
    const problem = findQuestionProblem(question);
    return problem ? { line, skipped: problem } : { line, question };
  } catch (error) {
    if (!(error instanceof SkippedQuestionError)) throw error;
    return { line, skipped: error.message };
  }
}
