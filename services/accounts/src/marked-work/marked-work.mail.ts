import type { EventOf } from '@academy/contracts';
import type { Message, Settings } from '@academy/platform';

type Review = EventOf<'academy.progress.work-reviewed.v1'>['data'];

/** The comments stay in the academy, since they may speak of the learner's business. */
export function markedWorkMail(to: string, review: Review, settings: Settings): Message {
  const { passed, exerciseTitle, moduleId, sectionId } = review;
  const link = settings.signInLink(`/module/${moduleId}?section=${sectionId}#exercise`);
  return {
    to,
    bulk: true,
    subject: passed ? `You passed: ${exerciseTitle}` : `Your work was returned: ${exerciseTitle}`,
    text: passed
      ? `Your work on "${exerciseTitle}" has been marked, and you passed. See it, with any comments:\n\n${link}`
      : `Your work on "${exerciseTitle}" has been returned with comments. Read them, and hand it in again when you are ready:\n\n${link}`,
  };
}
