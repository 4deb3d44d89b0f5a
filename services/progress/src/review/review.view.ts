import {
  toAskedQuestion,
  toSolution,
  type AnswerFeedback,
  type Question,
  type ReviewQuestion,
  type ShownQuestion,
} from '@academy/contracts';
import { daysBetween } from '@academy/platform';
import { withShuffledOptions } from '../quiz/shuffle-options';
import type { StoredCard } from './round-selection';

/** A card with its question as that stands now. */
export interface OpenCard extends StoredCard {
  courseId: string;
  question: Question;
  shuffleOptions: boolean;
  /** Its quiz has been passed, or it is a quick question, whose key the lesson gave. */
  showsKey: boolean;
  /** An attempt at its quiz is open, and feedback would let the learner try out answers for it. */
  isHeldBack: boolean;
  seed: string;
}

/** The order changes with each answer, and not at midnight, when the question may be on a screen. */
export function toShownQuestion(
  { seed, question, shuffleOptions }: OpenCard,
  lastMet: StoredCard['lastMet'],
): ShownQuestion {
  const settings = { shuffleOptions: shuffleOptions && lastMet !== undefined };
  return withShuffledOptions(question, settings, `${seed} ${lastMet ?? ''}`);
}

export function toReviewQuestion(card: OpenCard, today: string): ReviewQuestion {
  const { id, ...asked } = toAskedQuestion(toShownQuestion(card, card.day));
  return {
    courseId: card.courseId,
    moduleId: card.moduleId,
    questionId: id,
    ...asked,
    why: reasonForAsking(card, today),
  };
}

function reasonForAsking({ correct, dueDay }: OpenCard, today: string): ReviewQuestion['why'] {
  if (!correct) return 'missed';
  return dueDay <= today ? 'due' : 'early';
}

export function toAnswerFeedback(
  { correct, day, dueDay, showsKey, question }: OpenCard,
  shown: ShownQuestion,
): AnswerFeedback {
  return {
    correct,
    ...(showsKey && toSolution(shown)),
    sectionId: question.sectionId,
    dueDay,
    dueInDays: daysBetween(day, dueDay),
  };
}
