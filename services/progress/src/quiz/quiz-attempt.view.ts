import type { QuizAttempt } from '@academy/contracts';
import type { Attempt } from './quiz-attempt.decider';

/** The only way out of the service for an attempt. Keys and explanations go only with a pass. */
export function toAttemptView(attempt: Attempt, now: Date): QuizAttempt {
  const { attemptId, moduleId, passingScore, expiresAt, questions, answers, grade } = attempt;
  const common = {
    id: attemptId,
    moduleId,
    passingScore,
    expiresAt,
    questions: questions.map(({ id, question, options }) => ({ id, question, options })),
    answers: Object.fromEntries(answers),
  };

  if (!grade) {
    const secondsLeft = Math.max(0, Math.ceil((Date.parse(expiresAt) - now.getTime()) / 1000));
    return { ...common, status: 'open', secondsLeft };
  }

  const review = questions.map(({ id, question, correctAnswer, explanation, ...taught }) => ({
    questionId: id,
    question,
    answer: answers.get(id) ?? null,
    correct: answers.get(id) === correctAnswer,
    sectionId: taught.sectionId,
    sectionTitle: taught.sectionTitle,
    ...(grade.passed && { correctAnswer, explanation }),
  }));
  return { ...common, status: 'graded', ...grade, review };
}
