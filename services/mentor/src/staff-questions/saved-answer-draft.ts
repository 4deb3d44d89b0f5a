import type { SavedAnswerDraft } from '@academy/contracts';
import { anonymise } from '../privacy/anonymise';
import type { StoredQuestion } from './staff-question.repository';

const GREETING = /^(?:(?:hi|hello|hey|dear),? )?\[name\](?:[,!.:]|\s+[-–—]|(?=\n))\s*(.?)/iu;

const withoutGreeting = (text: string) =>
  text.replace(GREETING, (_, first: string) => first.toUpperCase());

/** Staff read the draft before they save it, so it takes out too much rather than too little. */
export function toSavedAnswerDraft(
  stored: Pick<StoredQuestion, 'messageId' | 'question' | 'replies' | 'asker'>,
): SavedAnswerDraft {
  const withoutAsker = (text: string) => anonymise(text, stored.asker, () => false);
  return {
    question: withoutAsker(stored.question),
    answer: stored.replies.map(({ text }) => withoutGreeting(withoutAsker(text))).join('\n\n'),
    gapId: stored.messageId,
  };
}
