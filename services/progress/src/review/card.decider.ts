import type { CardEvent, ReviewCard } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { addDays, daysBetween } from '@academy/platform';
import { fsrs, Rating } from 'ts-fsrs';

const scheduler = fsrs({ enable_fuzz: false, maximum_interval: 180 });

type CardAnswer = Omit<ReviewCard, 'memory' | 'dueDay'>;

export type CardCommand = CardAnswer &
  (
    | { type: 'schedule' }
    | { type: 'review'; courseId: string; finishesRound: boolean; lastMet: string }
  );

type Card = ReviewCard & { reviewed: boolean };

/** One question that one learner has met, and FSRS's idea of when they will forget it. */
export const cardDecider: Decider<Card | null, CardCommand, CardEvent> = {
  initial: null,

  decide(command, before) {
    const { learnerId, moduleId, questionId, day, correct } = command;
    if (command.type === 'schedule' && before && !isNewMiss(command, before)) return [];

    const elapsed = before ? Math.max(0, daysBetween(before.day, day)) : 0;
    const rating = correct ? Rating.Good : Rating.Again;
    const memory = scheduler.next_state(before?.memory ?? null, elapsed, rating);
    // A question that was missed in a quiz or a lesson comes back at once, and one missed in review tomorrow.
    const afterMiss = command.type === 'review' ? 1 : 0;
    const wait = correct ? scheduler.next_interval(memory.stability, elapsed) : afterMiss;

    const dueDay = addDays(day, wait);
    const data = { learnerId, moduleId, questionId, day, correct, memory, dueDay };
    if (command.type === 'schedule') return [{ type: 'academy.progress.card-scheduled.v1', data }];
    const { courseId, finishesRound, lastMet } = command;
    return [
      {
        type: 'academy.progress.card-reviewed.v1',
        data: { ...data, courseId, finishesRound, lastMet },
      },
    ];
  },

  evolve: (_, { type, data }) => ({
    ...data,
    reviewed: type === 'academy.progress.card-reviewed.v1',
  }),
};

/** A quiz or a lesson changes a card only by missing it, and not if a later review has overtaken that. */
const isNewMiss = ({ correct, day }: CardAnswer, before: Card) =>
  !correct && before.correct && !(before.reviewed && before.day > day);

export const cardStream = ({ learnerId, moduleId, questionId }: CardAnswer) => ({
  name: `card-${learnerId}-${moduleId}:${questionId}`,
  decider: cardDecider,
  owner: learnerId,
  lastEventOnly: true,
});
