import { CourseCopyModule } from '@academy/event-sourcing';
import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { LinkModule } from '../links/link.module';
import { SingleSignOnModule } from '../single-sign-on/single-sign-on.module';
import { CourseDeletionReaction } from './course-deletion.reaction';
import { StaffInvitationService } from './staff-invitation.service';
import { StaffController } from './staff.controller';
import { StaffExporter } from './staff.exporter';
import { StaffProjection } from './staff.projection';
import { StaffRecovery } from './staff.recovery';
import { StaffRepository } from './staff.repository';
import { StaffService } from './staff.service';

@Module({
  imports: [AccountModule, CourseCopyModule, LinkModule, SingleSignOnModule],
  controllers: [StaffController],
  providers: [
    CourseDeletionReaction,
    StaffExporter,
    StaffInvitationService,
    StaffProjection,
    StaffRecovery,
    StaffRepository,
    StaffService,
  ],
  exports: [StaffRecovery],
})
export class StaffModule {}
