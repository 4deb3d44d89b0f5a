import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { InvitationModule } from '../invitations/invitation.module';
import { SingleSignOnModule } from '../single-sign-on/single-sign-on.module';
import { EnrolmentController } from './enrolment.controller';
import { EnrolmentProjection } from './enrolment.projection';
import { EnrolmentReaction } from './enrolment.reaction';
import { EnrolmentRecovery } from './enrolment.recovery';
import { EnrolmentRepository } from './enrolment.repository';
import { EnrolmentService } from './enrolment.service';
import { RepeatInvitationService } from './repeat-invitation.service';

@Module({
  imports: [AccountModule, InvitationModule, SingleSignOnModule],
  controllers: [EnrolmentController],
  providers: [
    EnrolmentProjection,
    EnrolmentReaction,
    EnrolmentRecovery,
    EnrolmentRepository,
    EnrolmentService,
    RepeatInvitationService,
  ],
  exports: [EnrolmentRecovery],
})
export class EnrolmentModule {}
