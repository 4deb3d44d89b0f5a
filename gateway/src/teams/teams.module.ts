import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module';
import { CatalogueModule } from '../catalogue/catalogue.module';
import { AdminTeamsController } from './admin-teams.controller';
import { InvitationsController } from './invitations.controller';
import { MembershipsService } from './memberships.service';
import { TeamsController } from './teams.controller';
import { TeamsService } from './teams.service';

@Module({
  imports: [AccountsModule, CatalogueModule],
  controllers: [InvitationsController, TeamsController, AdminTeamsController],
  providers: [MembershipsService, TeamsService],
  exports: [MembershipsService],
})
export class TeamsModule {}
