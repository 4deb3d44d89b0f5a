import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { InvitationModule } from '../invitations/invitation.module';
import { EnrolmentController } from './enrolment.controller';
import { EnrolmentProjection } from './enrolment.projection';
import { EnrolmentReaction } from './enrolment.reaction';
import { EnrolmentRecovery } from './enrolment.recovery';
import { EnrolmentRepository } from './enrolment.repository';
import { EnrolmentService } from './enrolment.service';

@Module({
  imports: [AccountModule, InvitationModule],
  controllers: [EnrolmentController],
  providers: [
    EnrolmentProjection,
    EnrolmentReaction,
    EnrolmentRecovery,
    EnrolmentRepository,
    EnrolmentService,
  ],
  exports: [EnrolmentRecovery],
})
export class EnrolmentModule {}
