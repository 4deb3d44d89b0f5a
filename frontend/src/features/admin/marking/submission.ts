import type { Submission, User } from '@academy/api-types';
import type { Tone } from '../../../shared/ui/tones';

type Status = Submission['status'];

export const STATUS_LABELS: Record<Status, string> = {
  submitted: 'Waiting',
  returned: 'Returned',
  passed: 'Passed',
};

export const STATUS_TONES: Record<Status, Tone> = {
  submitted: 'neutral',
  returned: 'warning',
  passed: 'success',
};

export const learnerName = ({ learner }: Submission) =>
  learner ? learner.name || learner.email : 'Erased user';

/** Only an admin marks their own work, as they may have no colleague. */
export const mayMark = (user: User, { learnerId }: Submission) =>
  user.role === 'admin' || user.id !== learnerId;
