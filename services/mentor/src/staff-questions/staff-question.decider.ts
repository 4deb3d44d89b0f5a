import {
  conflict,
  MAX_REPLIES,
  MAX_WAITING_QUESTIONS,
  type StaffQuestionEvent,
  type StaffQuestionRef,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type StaffQuestionCommand = { ref: StaffQuestionRef } & (
  | { type: 'send'; ownWaiting: number; isFirstWaiting: boolean }
  | { type: 'reply' }
  | { type: 'withdraw' }
);

/** A learner's question to the course's staff, without its words. */
export const staffQuestionDecider: Decider<
  { replies: number },
  StaffQuestionCommand,
  StaffQuestionEvent
> = {
  initial: { replies: 0 },

  decide(command, { replies }) {
    const { ref } = command;
    switch (command.type) {
      case 'send': {
        if (command.ownWaiting >= MAX_WAITING_QUESTIONS) {
          throw conflict(
            'too_many_questions',
            `You have ${MAX_WAITING_QUESTIONS} questions with the instructor. Wait for an answer, or withdraw one.`,
          );
        }
        const data = { ...ref, isFirstWaiting: command.isFirstWaiting };
        return [{ type: 'academy.mentor.staff-question-sent.v1', data }];
      }
      case 'reply':
        if (replies >= MAX_REPLIES) {
          throw conflict('too_many_replies', `A question can have ${MAX_REPLIES} answers.`);
        }
        return [{ type: 'academy.mentor.staff-question-answered.v1', data: ref }];
      case 'withdraw':
        return [{ type: 'academy.mentor.staff-question-withdrawn.v1', data: ref }];
    }
  },

  evolve: (state, { type }) =>
    type === 'academy.mentor.staff-question-answered.v1' ? { replies: state.replies + 1 } : state,
};

export const staffQuestionStream = ({ questionId, learnerId }: StaffQuestionRef) => ({
  name: `staff-question-${questionId}`,
  decider: staffQuestionDecider,
  owner: learnerId,
});
