import {
  createEventLog,
  createJournal,
  createPrivateMessages,
  type Service,
} from '@academy/event-sourcing';
import {
  createColumnMatches,
  createIdempotencyKeys,
  createJobs,
  indexJobOrder,
  keepFailedJobs,
} from '@academy/platform';
import { Accounts } from './account/account.service';
import { LastChatReaction, lastChats } from './last-chat/last-chat.projection';
import { ProfileController } from './profile/profile.controller';
import { Profile } from './account/profile.entity';
import { Standing, standings } from './account/account-status.projection';
import { DuplicatesController } from './users/duplicate-account.service';
import { FirstAdminController } from './admins/first-admin.service';
import { UserExportController } from './users/user-export.service';
import { UserListController } from './users/user-list.service';
import { LookupController } from './enrolment/enrolment.service';
import { RoleChangeReaction } from './roles/role-change.reaction';
import { UsersController } from './users/user.controller';
import { brand, nameInMail } from './brand/brand.projection';
import { CertificateNamesController } from './certificate-names/certificate-name.controller';
import { CertificateNamesRepository } from './certificate-names/certificate-name.repository';
import { courseNames } from './certificate-names/course-name.projection';
import { CongratulationsReaction } from './congratulations/congratulations.reaction';
import { EmailController } from './email/email.controller';
import { Verification } from './email/verification.service';
import { VerificationLinkRepository } from './email/verification-link.repository';
import { EnrolmentReaction, enrolments } from './enrolment/enrolment.projection';
import { InvitationQueue } from './invitations/invitation.worker';
import { Invitations } from './invitations/invitation.service';
import { BatchSaver } from './imports/import-batch.service';
import { ImportPace } from './imports/import-throttle.service';
import { ImportWorker } from './imports/learner-import.worker';
import { LearnerImportController } from './imports/learner-import.controller';
import { LearnerImportRepository } from './imports/learner-import.repository';
import { linksInMail } from './link-renewal/link-renewal.service';
import { Link } from './links/link.entity';
import { Links } from './links/link.service';
import { MailCheckController } from './mail/mail-check.controller';
import { createAccounts } from './migrations/1798156800002-create-accounts';
import { versionProjections } from './migrations/1798800000000-version-projections';
import { sendErasedAddresses } from './migrations/1798800000002-send-erased-addresses';
import { addOnboardingAndEnrolments } from './migrations/1798185600002-add-onboarding-and-enrolments';
import { addStudyPlans } from './migrations/1798185600005-add-study-plans';
import { addLastChats } from './migrations/1798185600007-add-last-chats';
import { addPartingAddresses } from './migrations/1798185600010-add-parting-addresses';
import { addBrand } from './migrations/1798185600030-add-brand';
import { addSearchIndex } from './migrations/1798185600040-add-search-index';
import { foldMoreLetters } from './migrations/1798700000041-fold-more-letters';
import { addExportPages } from './migrations/1798185600050-add-export-pages';
import { markInvitations } from './migrations/1798600000021-mark-invitations';
import { addLastActive } from './migrations/1798600000022-add-last-active';
import { addVerificationLinks } from './migrations/1798600000060-add-verification-links';
import { addHeldDays } from './migrations/1798600000070-add-held-days';
import { addCertificateNames } from './migrations/1798600000072-add-certificate-names';
import { journalAccounts } from './migrations/1798600000011-journal-accounts';
import { normaliseAddresses } from './migrations/1798700000050-normalise-addresses';
import { addLearnerImports } from './migrations/1798700000052-add-learner-imports';
import { addSingleSignOnFailures } from './migrations/1798700000093-add-single-sign-on-failures';
import { OnboardingController } from './onboarding/onboarding.controller';
import { PasswordController } from './password/password.controller';
import { AccountEraser } from './erasure/erasure.service';
import { ErasureController } from './erasure/erasure.controller';
import { MailFileEraser } from './mail/mail-file-erasure.job';
import { PersonalDataController } from './privacy/personal-data.controller';
import { AccountsRecovery } from './recovery/accounts.recovery';
import { LostAddressController } from './lost-address/lost-address.controller';
import { RecoveryRepository } from './recovery/recovery.repository';
import { SignInController } from './sign-in/sign-in.controller';
import { SignIn } from './sign-in/sign-in.entity';
import { SignIns } from './sign-in/sign-in.service';
import { AccountLinking } from './single-sign-on/account-linking.service';
import { SingleSignOnFailuresController } from './single-sign-on/single-sign-on-failure.repository';
import { OutsideLogin } from './single-sign-on/external-login.entity';
import { SingleSignOnController } from './single-sign-on/single-sign-on.controller';
import { lastStudy } from './study-plan/last-study.projection';
import { Reminders } from './study-plan/reminder.job';
import { StudyPlanController } from './study-plan/study-plan.controller';

export { Appointments, type Appointment } from './admins/admin-appointment.service';

export const accounts: Service = {
  name: 'accounts',
  migrations: [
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
  ],
  controllers: [
    SignInController,
    SingleSignOnController,
    SingleSignOnFailuresController,
    ProfileController,
    CertificateNamesController,
    EmailController,
    PasswordController,
    OnboardingController,
    StudyPlanController,
    FirstAdminController,
    UsersController,
    LookupController,
    UserListController,
    UserExportController,
    DuplicatesController,
    PersonalDataController,
    ErasureController,
    MailCheckController,
    LearnerImportController,
    LostAddressController,
  ],
  providers: [
    Accounts,
    SignIns,
    AccountLinking,
    Links,
    Invitations,
    InvitationQueue,
    LearnerImportRepository,
    BatchSaver,
    ImportPace,
    ImportWorker,
    Verification,
    VerificationLinkRepository,
    Reminders,
    CertificateNamesRepository,
    nameInMail,
    linksInMail,
    AccountEraser,
    MailFileEraser,
    AccountsRecovery,
    RecoveryRepository,
  ],
  projections: [standings, enrolments, lastStudy, lastChats, brand, courseNames],
  reactions: [RoleChangeReaction, EnrolmentReaction, CongratulationsReaction, LastChatReaction],
  recovery: AccountsRecovery,
};
