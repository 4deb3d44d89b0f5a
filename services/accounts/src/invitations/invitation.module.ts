import { Module } from '@nestjs/common';
import { LinkModule } from '../links/link.module';
import { InvitationRepository } from './invitation.repository';
import { InvitationService } from './invitation.service';
import { InvitationWorker } from './invitation.worker';

@Module({
  imports: [LinkModule],
  providers: [InvitationRepository, InvitationService, InvitationWorker],
  exports: [InvitationService, InvitationWorker],
})
export class InvitationModule {}
