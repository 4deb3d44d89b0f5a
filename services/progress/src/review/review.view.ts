import type { Question, Quiz, ReviewQuestion, AnswerFeedback } from '@academy/contracts';
import { daysBetween } from '@academy/platform';
import { withShuffledOptions } from '../quiz/shuffle-options';
import type { StoredCard } from './round-selection';

/** A card with its question as that stands now. */
export interface OpenCard extends StoredCard {
  courseId: string;
  question: Question;
  quiz: Quiz;
  quizPassed: boolean;
  /** An attempt at its quiz is open, and feedback would let the learner try out answers for it. */
  isHeldBack: boolean;
  seed: string;
}

/** The order changes with each answer, and not at midnight, when the question may be on a screen. */
export function toShownQuestion(
  { seed, question, quiz }: OpenCard,
  lastMet: StoredCard['lastMet'],
): Question {
  if (lastMet === undefined) return question;
  return withShuffledOptions(question, quiz, `${seed} ${lastMet}`);
}

export function toReviewQuestion(card: OpenCard, today: string): ReviewQuestion {
  return {
    courseId: card.courseId,
    moduleId: card.moduleId,
    questionId: card.questionId,
    question: card.question.question,
    options: toShownQuestion(card, card.day).options,
    why: reasonForAsking(card, today),
  };
}

function reasonForAsking({ correct, dueDay }: OpenCard, today: string): ReviewQuestion['why'] {
  if (!correct) return 'missed';
  return dueDay <= today ? 'due' : 'early';
}

export function toAnswerFeedback(
  { correct, day, dueDay, quizPassed }: OpenCard,
  shown: Question,
): AnswerFeedback {
  const { correctAnswer, explanation, sectionId } = shown;
  return {
    correct,
    ...(quizPassed && { correctAnswer, explanation }),
    sectionId,
    dueDay,
    dueInDays: daysBetween(day, dueDay),
  };
}
