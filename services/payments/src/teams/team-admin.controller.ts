import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { TeamAdminService } from './team-admin.service';

/** Every team, for admins. */
@Controller()
export class TeamAdminController {
  constructor(private readonly teams: TeamAdminService) {}

  @HandleCall('payments.team-record')
  getRecord(request: CallRequest<'payments.team-record'>) {
    return this.teams.getRecord(request);
  }

  @HandleCall('payments.stranded-teams')
  listWithErasedManager() {
    return this.teams.listWithErasedManager();
  }

  @HandleCall('payments.grant-seats')
  grantSeats(request: CallRequest<'payments.grant-seats'>) {
    return this.teams.grantSeats(request);
  }
}
