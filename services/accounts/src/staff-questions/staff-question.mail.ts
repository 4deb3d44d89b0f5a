import type { StaffQuestionRef } from '@academy/contracts';
import type { Message, Settings } from '@academy/platform';

// The words stay in the academy, since they may speak of the learner's business.

export function answeredMail(to: string, ref: StaffQuestionRef, settings: Settings): Message {
  const link = settings.signInLink(`/dashboard?course=${ref.courseId}#mentor`);
  return {
    to,
    bulk: true,
    subject: 'The instructor has answered your question',
    text: `The answer is in your chat with the mentor:\n\n${link}`,
  };
}

export function waitingMail(to: string, ref: StaffQuestionRef, settings: Settings): Message {
  const link = settings.signInLink(`/admin/questions?course=${ref.courseId}`);
  return {
    to,
    bulk: true,
    subject: 'A learner has a question for you',
    text: `A learner has asked something that the mentor could not help with. Answer it here:\n\n${link}\n\nYou get no more of these for this course until no question is left waiting.`,
  };
}
