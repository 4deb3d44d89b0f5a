import type { ModuleOutline, Quiz } from '../catalogue/module.contract';

/** What anyone may see of a quiz. */
export function toQuizOutline(quiz: Quiz): NonNullable<ModuleOutline['quiz']> {
  const { passingScore, timeLimit, maxAttempts } = quiz;
  return {
    passingScore,
    timeLimit,
    ...(maxAttempts !== undefined && { maxAttempts }),
    questionCount: countAsked(quiz),
  };
}

/** How many questions one attempt has. */
export const countAsked = ({ questions, questionsPerAttempt = Infinity }: Quiz) =>
  Math.min(questions.length, questionsPerAttempt);
