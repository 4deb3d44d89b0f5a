import {
  toAskedQuestion,
  toSolution,
  type QuestionAnswer,
  type QuizAttempt,
} from '@academy/contracts';
import { isAnsweredRight, type Attempt } from './quiz-attempt.decider';

/** What is shown with an attempt, and is not in its events. */
interface Details {
  /** By question id. */
  typed?: ReadonlyMap<string, QuestionAnswer>;
  attemptsLeft?: number | null;
}

/** The only way out of the service for an attempt. Keys and explanations go only with a pass. */
export function toAttemptView(
  attempt: Attempt,
  now: Date,
  { typed, attemptsLeft = null }: Details = {},
): QuizAttempt {
  const { attemptId, moduleId, passingScore, expiresAt, questions, grade } = attempt;
  const answers = new Map<string, QuestionAnswer>();
  for (const [questionId, { chosen }] of attempt.answers) {
    const answer = chosen ?? typed?.get(questionId);
    if (answer !== undefined) answers.set(questionId, answer);
  }
  const common = {
    id: attemptId,
    moduleId,
    passingScore,
    expiresAt,
    questions: questions.map(toAskedQuestion),
    answers: Object.fromEntries(answers),
  };

  if (!grade) {
    const secondsLeft = Math.max(0, Math.ceil((Date.parse(expiresAt) - now.getTime()) / 1000));
    return { ...common, status: 'open', secondsLeft };
  }

  const review = questions.map((shown) => ({
    questionId: shown.id,
    question: shown.question,
    answer: answers.get(shown.id) ?? null,
    correct: isAnsweredRight(attempt, shown.id),
    sectionId: shown.sectionId,
    sectionTitle: shown.sectionTitle,
    ...(grade.passed && toSolution(shown)),
  }));
  return {
    ...common,
    status: 'graded',
    ...grade,
    review,
    ...(attemptsLeft !== null && { attemptsLeft }),
  };
}
