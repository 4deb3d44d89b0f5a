import type { Submission } from '@academy/api-types';
import { useState } from 'react';
import { useUser } from '../../../shared/account/user';
import { isObject, unsavedStore } from '../editing/unsaved-store';
import { useLeaveWarning } from '../forms/use-leave-warning';
import { hasComments, isPartOf, NO_COMMENTS, type Comments } from './comments';

export interface ReviewDraft extends Comments {
  /** The hand-in that the marker has read. It does not follow the page, which may load a newer one. */
  attempt: number;
}

const reviewDrafts = (userId: string) =>
  unsavedStore<ReviewDraft>(
    `academy.unsaved-reviews.${userId}`,
    (draft) => typeof draft?.comment === 'string' && isObject(draft.criteria),
  );

/** A marker's comments, which the browser keeps from each keystroke until they are sent. */
export function useReviewDraft({ id, attempt, feedback }: Submission) {
  const store = reviewDrafts(useUser().id);
  const blank = { ...NO_COMMENTS, attempt };
  const [typed, setTyped] = useState(() => store.list().get(id) ?? blank);
  const [isAtRisk, setIsAtRisk] = useState(false);
  useLeaveWarning(isAtRisk);

  function update(next: ReviewDraft) {
    const isStored = store.save(id, hasComments(next) ? next : null);
    setIsAtRisk(hasComments(next) && !isStored);
    setTyped(next);
  }

  // A review may have arrived although its answer did not.
  const isSent =
    hasComments(typed) &&
    feedback.some((each) => each.attempt === typed.attempt && isPartOf(typed, each));

  return {
    draft: isSent ? blank : typed,
    update,
    clear: () => {
      update(blank);
    },
  };
}
