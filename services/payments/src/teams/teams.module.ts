import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module';
import { AccountMailModule } from '../account-mail/account-mail.module';
import { ClaimsModule } from '../claims/claims.module';
import { LockModule } from '../lock/lock.module';
import { OrdersModule } from '../orders/orders.module';
import { SeatsModule } from '../seats/seats.module';
import { TombstonesModule } from '../tombstones/tombstones.module';
import { InvitationController } from './invitation.controller';
import { InvitationService } from './invitation.service';
import { TeamAdminController } from './team-admin.controller';
import { TeamAdminService } from './team-admin.service';
import { TeamManagementService } from './team-management.service';
import { TeamManagerProjection } from './team-manager.projection';
import { TeamController } from './team.controller';
import { TeamExporter } from './team.exporter';
import { TeamRepository } from './team.repository';
import { TeamService } from './team.service';

/** Teams, their managers and their members. */
@Module({
  imports: [
    AccessModule,
    AccountMailModule,
    ClaimsModule,
    LockModule,
    OrdersModule,
    SeatsModule,
    TombstonesModule,
  ],
  controllers: [InvitationController, TeamAdminController, TeamController],
  providers: [
    InvitationService,
    TeamAdminService,
    TeamManagementService,
    TeamManagerProjection,
    TeamExporter,
    TeamRepository,
    TeamService,
  ],
  exports: [TeamService],
})
export class TeamsModule {}
