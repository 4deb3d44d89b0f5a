import { MAIN_COURSE_ID } from '../catalogue/course-id';
import { defineUpcaster } from '../upcaster';
import type { ReviewCard } from './review.contract';

type StoredReview = ReviewCard & {
  courseId?: string;
  finishesRound: boolean;
  lastMet?: string | null;
};

const REVIEWED = 'academy.progress.card-reviewed.v1';

/** A review without `lastMet` showed its options unshuffled. */
defineUpcaster({
  from: REVIEWED,
  to: REVIEWED,
  upcast: (review: StoredReview) => ({ courseId: MAIN_COURSE_ID, lastMet: null, ...review }),
});
