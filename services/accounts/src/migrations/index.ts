import {
  createCourseCopy,
  createEventLog,
  createJournal,
  createPrivateMessages,
} from '@academy/event-sourcing';
import {
  createColumnMatches,
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { createAccounts } from './1798156800002-create-accounts';
import { addOnboardingAndEnrolments } from './1798185600002-add-onboarding-and-enrolments';
import { addStudyPlans } from './1798185600005-add-study-plans';
import { addLastChats } from './1798185600007-add-last-chats';
import { addPartingAddresses } from './1798185600010-add-parting-addresses';
import { addBrand } from './1798185600030-add-brand';
import { addSearchIndex } from './1798185600040-add-search-index';
import { addExportPages } from './1798185600050-add-export-pages';
import { journalAccounts } from './1798600000011-journal-accounts';
import { markInvitations } from './1798600000021-mark-invitations';
import { addLastActive } from './1798600000022-add-last-active';
import { addVerificationLinks } from './1798600000060-add-verification-links';
import { addHeldDays } from './1798600000070-add-held-days';
import { addCertificateNames } from './1798600000072-add-certificate-names';
import { foldMoreLetters } from './1798700000041-fold-more-letters';
import { normaliseAddresses } from './1798700000050-normalise-addresses';
import { addLearnerImports } from './1798700000052-add-learner-imports';
import { addSingleSignOnFailures } from './1798700000093-add-single-sign-on-failures';
import { versionProjections } from './1798800000000-version-projections';
import { sendErasedAddresses } from './1798800000002-send-erased-addresses';
import { enrolByCourse } from './1798900000002-enrol-by-course';
import { addStaffRoles } from './1798900000800-add-staff-roles';
import { importIntoCourses } from './1798900000801-import-into-courses';
import { onboardByCourse } from './1798900000200-onboard-by-course';
import { addTwoStep } from './1798900000701-add-two-step';
import { endEnrolments } from './1798900001100-end-enrolments';
import { addBusinessProfiles } from './1799000000002-add-business-profiles';

export const migrations = [
  createEventLog,
  createJobs,
  keepFailedJobs,
  indexJobOrder,
  createAccounts,
  addOnboardingAndEnrolments,
  addStudyPlans,
  addLastChats,
  addPartingAddresses,
  addBrand,
  addSearchIndex,
  foldMoreLetters,
  addExportPages,
  markInvitations,
  addLastActive,
  createIdempotencyKeys,
  addVerificationLinks,
  addHeldDays,
  addCertificateNames,
  createJournal,
  journalAccounts,
  normaliseAddresses,
  createColumnMatches,
  addLearnerImports,
  addSingleSignOnFailures,
  versionProjections,
  createPrivateMessages,
  sendErasedAddresses,
  createCourseCopy,
  enrolByCourse,
  addStaffRoles,
  importIntoCourses,
  onboardByCourse,
  addTwoStep,
  endEnrolments,
  addBusinessProfiles,
];
