import type { ReviewCard } from '@academy/contracts';

export interface StoredCard extends Omit<ReviewCard, 'memory'> {
  /** False while the learner has met it only in the quiz or the lesson. */
  reviewed: boolean;
  /** Whether its last review was the last of that day's round. */
  finishesRound?: boolean;
  /** Seeded the order of the options in its last review. Absent if they were shown as written. */
  lastMet?: string;
}

const MIN_ROUND_SIZE = 3;
const MAX_ROUND_SIZE = 8;

export const isDoneOn = (today: string, { reviewed, day }: StoredCard) => reviewed && day >= today;

/** The rest of a day's review. Filling it up with early cards leaves something to do every day. */
export function selectRemainingCards<Card extends StoredCard>(
  cards: Card[],
  answered: number,
  today: string,
) {
  const waiting = cards
    .filter((card) => !isDoneOn(today, card))
    .sort((a, b) => Number(a.correct) - Number(b.correct) || a.dueDay.localeCompare(b.dueDay));

  const due = waiting.filter(({ dueDay }) => dueDay <= today);
  const early = waiting.filter(({ dueDay, day }) => dueDay > today && day < today);
  const size = Math.min(MAX_ROUND_SIZE, Math.max(MIN_ROUND_SIZE, answered + due.length));
  return [...due, ...early].slice(0, Math.max(0, size - answered));
}
