import type { ReviewCard } from '@academy/contracts';

export interface StoredCard extends Omit<ReviewCard, 'memory'> {
  /** False while the learner has met it only in the quiz. */
  reviewed: boolean;
  /** These two are as the last review left them. */
  finishesRound?: boolean;
  lastMet?: string;
}

const [FEWEST, MOST] = [3, 8];

export const isDoneOn = (today: string, { reviewed, day }: StoredCard) => reviewed && day >= today;

/** The rest of a day's review. Filling it up with early cards leaves something to do every day. */
export function leftInRound<Card extends StoredCard>(
  cards: Card[],
  answered: number,
  today: string,
) {
  const waiting = cards
    .filter((card) => !isDoneOn(today, card))
    .sort((a, b) => Number(a.correct) - Number(b.correct) || a.dueDay.localeCompare(b.dueDay));

  const due = waiting.filter(({ dueDay }) => dueDay <= today);
  const early = waiting.filter(({ dueDay, day }) => dueDay > today && day < today);
  const size = Math.min(MOST, Math.max(FEWEST, answered + due.length));
  return [...due, ...early].slice(0, Math.max(0, size - answered));
}
