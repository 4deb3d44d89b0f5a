import { Module } from '@nestjs/common';
import { InvitationRepository } from './invitation.repository';

/** The invitations that wait for an order's seats. Both orders and teams read them. */
@Module({
  providers: [InvitationRepository],
  exports: [InvitationRepository],
})
export class SeatsModule {}
