import type { BusinessProfile } from '../accounts/business-profile.contract';
import type { ExerciseWork } from '../progress/work.contract';

export interface PlaybookChapter {
  moduleId: string;
  title: string;
  /** Those that have an answer or an attachment, finished or not. */
  exercises: ExerciseWork[];
}

/** A target that the learner has set in an exercise. */
export interface PlaybookTarget {
  moduleId: string;
  sectionId: string;
  name: string;
  baseline: string;
  target: string;
  /** Null unless they track it as a metric, and have given a current value. */
  latest: string | null;
}

/** `GET /api/playbook`: a learner's work in one course. */
export interface Playbook {
  courseId: string;
  title: string;
  author: string;
  business: BusinessProfile;
  targets: PlaybookTarget[];
  /** In the course's order, and then those that are no longer in it. */
  modules: PlaybookChapter[];
  /** Null while it is empty. */
  updatedAt: string | null;
}
