import type { Question, Quiz } from '@academy/contracts';
import { createHash } from 'node:crypto';
import { needsWrittenOrder, pointsUpOrDown, staysInPlace } from './option-positions';

/** A question as a learner sees it, with its key moved to match. One seed always gives one order. */
export function withShuffledOptions(question: Question, quiz: Quiz, seed: string): Question {
  if (quiz.shuffleOptions === false || needsWrittenOrder(question)) return question;

  const written = question.options.map((text, index) => ({
    text,
    index,
    stays: staysInPlace(text),
    // What stood above "All of the above" must stay above it.
    group: question.options.slice(0, index).filter(pointsUpOrDown).length,
    rank: createHash('sha256').update(`${seed} ${question.id} ${index}`).digest().readUInt32BE(),
  }));
  const movable = written
    .filter(({ stays }) => !stays)
    .sort((a, b) => a.group - b.group || a.rank - b.rank);
  const shown = written.map((option) => (option.stays ? option : (movable.shift() ?? option)));

  return {
    ...question,
    options: shown.map(({ text }) => text),
    correctAnswer: shown.findIndex(({ index }) => index === question.correctAnswer),
  };
}
