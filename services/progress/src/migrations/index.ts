import { createCourseCopy, createEventLog, createJournal } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { createProgress } from './1798156800004-create-progress';
import { addRewardsReviewAndOutcomes } from './1798185600004-add-rewards-review-and-outcomes';
import { addPursuitDefinitions } from './1798185600020-add-pursuit-definitions';
import { addScoreCounts } from './1798185600040-add-score-counts';
import { journalProgress } from './1798600000013-journal-progress';
import { addStreakGraces } from './1798600000071-add-streak-graces';
import { addDeletedModules } from './1798600000073-add-deleted-modules';
import { addStudySpans } from './1798600000080-add-study-spans';
import { addBookmarks } from './1798600000081-add-bookmarks';
import { addRevocations } from './1798700000040-add-revocations';
import { versionProjections } from './1798800000000-version-projections';
import { addCompletionTimes } from './1798800000300-add-completion-times';
import { addDailyActivity } from './1798800000301-add-daily-activity';
import { assessByCourse } from './1798900000200-assess-by-course';
import { learnByCourse } from './1798900000500-learn-by-course';
import { addPractice } from './1799000000001-add-practice';
import { addTypedAnswers } from './1799000000100-add-typed-answers';
import { addAttemptCounts } from './1799000000101-add-attempt-counts';

export const migrations = [
  createEventLog,
  createJobs,
  keepFailedJobs,
  createProgress,
  addRewardsReviewAndOutcomes,
  addPursuitDefinitions,
  addScoreCounts,
  createIdempotencyKeys,
  addStudySpans,
  addBookmarks,
  addStreakGraces,
  addDeletedModules,
  addRevocations,
  createJournal,
  journalProgress,
  indexJobOrder,
  versionProjections,
  addCompletionTimes,
  addDailyActivity,
  createCourseCopy,
  assessByCourse,
  learnByCourse,
  addPractice,
  addTypedAnswers,
  addAttemptCounts,
];
