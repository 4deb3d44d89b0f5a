import type { StaffQuestion } from '@academy/api-types';
import type { Exchange } from '../conversation/exchanges';

const lastChangeOf = ({ replies, askedAt }: StaffQuestion) => replies.at(-1)?.at ?? askedAt;

/**
 * Puts questions to the staff among the exchanges, by the time of their last reply. One that waits is
 * shown under its own exchange, and needs a card only once that has gone.
 */
export function placeCards(exchanges: Exchange[], questions: StaffQuestion[]) {
  const answerIds = new Set(exchanges.map(({ answer }) => answer?.id));
  const cards = questions
    .filter(({ replies, messageId }) => replies.length > 0 || !answerIds.has(messageId))
    .toSorted((a, b) => lastChangeOf(a).localeCompare(lastChangeOf(b)));

  const entries: (Exchange | StaffQuestion)[] = [...exchanges];
  for (const card of cards) {
    // An exchange that has no answer yet is the newest of all.
    const later = exchanges.find(({ answer }) => !answer || answer.timestamp > lastChangeOf(card));
    entries.splice(later ? entries.indexOf(later) : entries.length, 0, card);
  }
  return entries;
}
