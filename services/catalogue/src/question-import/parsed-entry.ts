import type { QuestionInput } from '@academy/contracts';

/** What a file has at one line: a question, a fault, or something that a quiz here cannot hold. */
export type Found = { line: number | null } & (
  { question: QuestionInput } | { problem: string } | { skipped: string }
);
