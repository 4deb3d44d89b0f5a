import { Module } from '@nestjs/common';
import { AccountModule } from '../account/account.module';
import { EmailModule } from '../email/email.module';
import { LinkModule } from '../links/link.module';
import { SignInModule } from '../sign-in/sign-in.module';
import { SingleSignOnModule } from '../single-sign-on/single-sign-on.module';
import { TwoStepModule } from '../two-step/two-step.module';
import { AdminAppointmentReaction } from './admin-appointment.reaction';
import { AdminAppointmentService } from './admin-appointment.service';
import { FirstAdminController } from './first-admin.controller';
import { FirstAdminService } from './first-admin.service';

@Module({
  imports: [
    AccountModule,
    EmailModule,
    LinkModule,
    SignInModule,
    SingleSignOnModule,
    TwoStepModule,
  ],
  controllers: [FirstAdminController],
  providers: [AdminAppointmentReaction, AdminAppointmentService, FirstAdminService],
})
export class AdminModule {}
