import type { ReceivedQuestion, StaffQuestion, StaffQuestionRef } from '@academy/contracts';
import type { StoredQuestion } from './staff-question.repository';

export const toRef = ({ id, learnerId, courseId }: StoredQuestion): StaffQuestionRef => ({
  questionId: id,
  learnerId,
  courseId,
});

/** For the learner, who is not told which member of staff answered. */
export function toStaffQuestion(stored: StoredQuestion): StaffQuestion {
  const { id, messageId, question, askedAt, replies, repliesRead } = stored;
  return {
    id,
    messageId,
    question,
    askedAt,
    replies: replies.map(({ text, at }) => ({ text, at })),
    isUnread: replies.length > repliesRead,
  };
}

export function toReceivedQuestion(stored: StoredQuestion): ReceivedQuestion {
  const { id, learnerId, courseId, question, place, askedAt, replies } = stored;
  return { id, learnerId, courseId, question, place, askedAt, replies };
}
