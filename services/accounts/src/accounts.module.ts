import { BrandCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { AccountModule } from './account/account.module';
import { AccountsRecovery } from './accounts.recovery';
import { AdminModule } from './admins/admin.module';
import { BusinessProfileModule } from './business-profile/business-profile.module';
import { CertificateNameModule } from './certificate-names/certificate-name.module';
import { CongratulationsModule } from './congratulations/congratulations.module';
import { DeviceModule } from './devices/device.module';
import { EmailModule } from './email/email.module';
import { EnrolmentModule } from './enrolment/enrolment.module';
import { ErasureModule } from './erasure/erasure.module';
import { LearnerImportModule } from './imports/learner-import.module';
import { InvitationModule } from './invitations/invitation.module';
import { LastChatModule } from './last-chat/last-chat.module';
import { LinkRenewalModule } from './link-renewal/link-renewal.module';
import { LinkModule } from './links/link.module';
import { LostAddressModule } from './lost-address/lost-address.module';
import { MailModule } from './mail/mail.module';
import { MarkedWorkModule } from './marked-work/marked-work.module';
import { OnboardingModule } from './onboarding/onboarding.module';
import { PasswordModule } from './password/password.module';
import { ProfileModule } from './profile/profile.module';
import { RegistrationModule } from './registration/registration.module';
import { RoleModule } from './roles/role.module';
import { SignInModule } from './sign-in/sign-in.module';
import { SingleSignOnModule } from './single-sign-on/single-sign-on.module';
import { StaffQuestionModule } from './staff-questions/staff-question.module';
import { StaffModule } from './staff/staff.module';
import { StudyPlanModule } from './study-plan/study-plan.module';
import { TwoStepPolicyModule } from './two-step-policy/two-step-policy.module';
import { TwoStepModule } from './two-step/two-step.module';
import { UserModule } from './users/user.module';

@Module({
  imports: [
    AccountModule,
    AdminModule,
    BrandCopyModule,
    BusinessProfileModule,
    CertificateNameModule,
    CongratulationsModule,
    DeviceModule,
    EmailModule,
    EnrolmentModule,
    ErasureModule,
    InvitationModule,
    LastChatModule,
    LearnerImportModule,
    LinkModule,
    LinkRenewalModule,
    LostAddressModule,
    MailModule,
    MarkedWorkModule,
    OnboardingModule,
    PasswordModule,
    ProfileModule,
    RegistrationModule,
    RoleModule,
    SignInModule,
    SingleSignOnModule,
    StaffModule,
    StaffQuestionModule,
    StudyPlanModule,
    TwoStepModule,
    TwoStepPolicyModule,
    UserModule,
  ],
  providers: [AccountsRecovery],
})
export class AccountsModule {}
