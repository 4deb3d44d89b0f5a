import {
  showQuestion,
  type Quiz,
  type ShownQuestion,
  type WrittenQuestion,
} from '@academy/contracts';
import { needsWrittenOrder, pointsUpOrDown, staysInPlace } from './option-positions';
import { seededRank } from './seeded-rank';

/** A question as a learner sees it, with its key moved to match. One seed always gives one order. */
export function withShuffledOptions(
  written: WrittenQuestion,
  { shuffleOptions }: Pick<Quiz, 'shuffleOptions'>,
  seed: string,
): ShownQuestion {
  const question = showQuestion(written, seed);
  if (question.type !== undefined && question.type !== 'multiple') return question;
  if (shuffleOptions === false || needsWrittenOrder(question)) return question;

  const shown = shuffle(question, seed);
  const options = shown.map(({ text }) => text);
  const findPlace = (option: number) => shown.findIndex(({ index }) => index === option);
  return question.type === 'multiple'
    ? {
        ...question,
        options,
        correctAnswer: question.correctAnswer.map(findPlace).sort((a, b) => a - b),
      }
    : { ...question, options, correctAnswer: findPlace(question.correctAnswer) };
}

function shuffle({ id, options }: ShownQuestion, seed: string) {
  const written = options.map((text, index) => ({
    text,
    index,
    stays: staysInPlace(text),
    // What stood above "All of the above" must stay above it.
    group: options.slice(0, index).filter(pointsUpOrDown).length,
    rank: seededRank(seed, `${id} ${index}`),
  }));
  const movable = written
    .filter(({ stays }) => !stays)
    .sort((a, b) => a.group - b.group || a.rank - b.rank);
  return written.map((option) => (option.stays ? option : (movable.shift() ?? option)));
}
