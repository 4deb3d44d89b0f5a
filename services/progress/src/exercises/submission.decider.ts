import {
  conflict,
  type SubmissionEvent,
  type SubmissionEventData,
  type SubmissionStatus,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type SubmissionCommand = Omit<SubmissionEventData, 'attempt'> &
  (
    | { type: 'hand-in' }
    | { type: 'review'; passed: boolean; exerciseTitle: string; attemptRead?: number }
  );

interface SubmissionState {
  status: SubmissionStatus | null;
  attempt: number;
}

/** One learner's work on one exercise, on its way between them and staff. A pass is final. */
export const submissionDecider: Decider<SubmissionState, SubmissionCommand, SubmissionEvent> = {
  initial: { status: null, attempt: 0 },

  decide(command, { status, attempt }) {
    const { workId, learnerId, courseId, moduleId, sectionId, day } = command;
    const data = { workId, learnerId, courseId, moduleId, sectionId, day };

    if (command.type === 'hand-in') {
      if (status === 'passed') return [];
      return [
        { type: 'academy.progress.work-handed-in.v1', data: { ...data, attempt: attempt + 1 } },
      ];
    }

    const { passed, exerciseTitle, attemptRead = attempt } = command;
    if (status !== 'submitted') {
      throw conflict('already_reviewed', `This work has been ${status} already.`);
    }
    if (attemptRead !== attempt) {
      throw conflict(
        'stale_version',
        'The learner has handed in a newer version. Read that first.',
      );
    }
    return [
      {
        type: 'academy.progress.work-reviewed.v1',
        data: { ...data, attempt, passed, exerciseTitle },
      },
    ];
  },

  evolve(_, { type, data }) {
    const { attempt } = data;
    if (type === 'academy.progress.work-handed-in.v1') return { status: 'submitted', attempt };
    return { status: data.passed ? 'passed' : 'returned', attempt };
  },
};

export const submissionStream = (learnerId: string, workId: string) => ({
  name: `submission-${workId}`,
  decider: submissionDecider,
  owner: learnerId,
  lastEventOnly: true,
});
