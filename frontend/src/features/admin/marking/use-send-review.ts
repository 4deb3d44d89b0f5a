import type { Submission, SubmissionReview } from '@academy/api-types';
import { useLocation, useNavigate } from 'react-router-dom';
import { useUser } from '../../../shared/account/user';
import { useAdminMutation } from '../api/use-admin-mutation';
import { useListAddress } from '../ui/record-link';
import { QUEUE, submissionPath } from './paths';
import { fetchSubmissions, reviewSubmission } from './queries';
import { learnerName, mayMark } from './submission';

/** Enough to get past the marker's own work. */
const LOOK_AHEAD = 10;

/** Sends a verdict, and goes on to what waits next in the list that the marker came from. */
export function useSendReview(submission: Submission, onSent: () => void) {
  const user = useUser();
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const queue = useListAddress(QUEUE.to);

  async function findNextAddress() {
    const courseId = new URLSearchParams(queue.split('?')[1]).get('course') ?? undefined;
    // The verdict stands even if the queue cannot be read.
    const waiting = await fetchSubmissions({ courseId, limit: LOOK_AHEAD }).catch(() => null);
    const next = waiting?.items.find((each) => each.id !== submission.id && mayMark(user, each));
    if (next) return submissionPath(next.id);
    return courseId ? `${QUEUE.to}?course=${courseId}` : QUEUE.to;
  }

  const mutation = useAdminMutation(
    async (review: SubmissionReview) => {
      await reviewSubmission(submission.id, review);
      return findNextAddress();
    },
    { successMessage: `Marked. ${learnerName(submission)} will be told.`, onSuccess: onSent },
  );

  return {
    sending: mutation.isPending ? mutation.variables : undefined,
    error: mutation.error,
    send: (review: SubmissionReview) => {
      // Given here, it does not run once the marker has left the page.
      mutation.mutate(review, { onSuccess: (address) => void navigate(address, { state }) });
    },
  };
}
