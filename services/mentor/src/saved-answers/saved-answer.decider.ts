import { conflict, type SavedAnswerEvent } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type SavedAnswerCommand = { answerId: string; courseId: string } & (
  { type: 'save'; versionRead?: number } | { type: 'delete' }
);

/** The state is the answer's version, which is 0 before it is first saved. */
export const savedAnswerDecider: Decider<number, SavedAnswerCommand, SavedAnswerEvent> = {
  initial: 0,

  decide(command, version) {
    const data = { answerId: command.answerId, courseId: command.courseId };
    if (command.type === 'delete') {
      return [{ type: 'academy.mentor.saved-answer-deleted.v1', data }];
    }
    if ((command.versionRead ?? version) !== version) {
      throw conflict('stale_version', 'A colleague has changed this answer since you opened it.');
    }
    return [{ type: 'academy.mentor.answer-saved.v1', data: { ...data, version: version + 1 } }];
  },

  evolve: (version, { type, data }) =>
    type === 'academy.mentor.answer-saved.v1' ? data.version : version,
};

export const savedAnswerStream = (answerId: string) => ({
  name: `saved-answer-${answerId}`,
  decider: savedAnswerDecider,
  owner: answerId,
});
