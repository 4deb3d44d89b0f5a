import { type CertificateEvent, type Completion, MAIN_COURSE_ID } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

type Holding = Pick<Completion, 'learnerId' | 'courseId'>;

export type CertificateCommand = Holding &
  (
    | ({ type: 'issue' } & Completion)
    | { type: 'revoke' | 'reinstate' | 'erase' }
    | { type: 'revoke-lost'; certificateId: string }
  );

interface State {
  certificateId?: string;
  status?: 'valid' | 'revoked' | 'erased';
}

/** A learner's one certificate for one course. */
export const certificateDecider: Decider<State, CertificateCommand, CertificateEvent> = {
  initial: {},

  decide(command, { certificateId, status }) {
    if (command.type === 'issue') {
      const { type: _, ...data } = command;
      return status ? [] : [{ type: 'academy.progress.course-completed.v1', data }];
    }
    if (command.type === 'revoke-lost') {
      const { type: _, ...data } = command;
      return status ? [] : [{ type: 'academy.progress.certificate-revoked.v1', data }];
    }
    if (!certificateId || status === 'erased') return [];

    const data = { learnerId: command.learnerId, courseId: command.courseId, certificateId };
    switch (command.type) {
      case 'revoke':
        return status === 'valid'
          ? [{ type: 'academy.progress.certificate-revoked.v1', data }]
          : [];
      case 'reinstate':
        return status === 'revoked'
          ? [{ type: 'academy.progress.certificate-reinstated.v1', data }]
          : [];
      case 'erase':
        return [{ type: 'academy.progress.certificate-erased.v1', data }];
    }
  },

  evolve: (_, { type, data }) => ({ certificateId: data.certificateId, status: STATUSES[type] }),
};

/** The main course's streams name no course, because they were begun before there were others. */
export const certificateStream = ({ learnerId, courseId }: Holding) => ({
  name:
    courseId === MAIN_COURSE_ID
      ? `certificate-${learnerId}`
      : `certificate-${learnerId}-${courseId}`,
  decider: certificateDecider,
  owner: learnerId,
});

const STATUSES: Record<CertificateEvent['type'], State['status']> = {
  'academy.progress.course-completed.v1': 'valid',
  'academy.progress.certificate-revoked.v1': 'revoked',
  'academy.progress.certificate-reinstated.v1': 'valid',
  'academy.progress.certificate-erased.v1': 'erased',
};
