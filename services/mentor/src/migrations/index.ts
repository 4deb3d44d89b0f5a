import { createEventLog, createJournal } from '@academy/event-sourcing';
import {
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { createMentor } from './1798185600006-create-mentor';
import { journalMentor } from './1798600000012-journal-mentor';
import { RemoveQuotedComments } from './1798700000020-remove-quoted-comments';
import { addModelFailures } from './1798700000042-add-model-failures';
import { versionProjections } from './1798800000000-version-projections';
import { addMentorCourses } from './1798900001000-add-mentor-courses';
import { addFeedback } from './1799000000003-add-feedback';
import { addSavedAnswers } from './1799100000010-add-saved-answers';
import { addStaffQuestions } from './1799100000011-add-staff-questions';
import { addVectors } from './1799100000020-add-vectors';

export const migrations = [
  createEventLog,
  createJobs,
  keepFailedJobs,
  indexJobOrder,
  createMentor,
  createIdempotencyKeys,
  createJournal,
  journalMentor,
  RemoveQuotedComments,
  addModelFailures,
  versionProjections,
  addMentorCourses,
  addFeedback,
  addSavedAnswers,
  addStaffQuestions,
  addVectors,
];
