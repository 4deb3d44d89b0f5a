import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { TeamManagementService } from './team-management.service';

/** What the manager of a team does with its seats. */
@Controller()
export class TeamController {
  constructor(private readonly management: TeamManagementService) {}

  @HandleCall('payments.teams')
  list(request: CallRequest<'payments.teams'>) {
    return this.management.list(request);
  }

  @HandleCall('payments.invite')
  invite(request: CallRequest<'payments.invite'>) {
    return this.management.invite(request);
  }

  @HandleCall('payments.withdraw-invitation')
  withdrawInvitation(request: CallRequest<'payments.withdraw-invitation'>) {
    return this.management.withdrawInvitation(request);
  }

  @HandleCall('payments.free-seat')
  freeSeat(request: CallRequest<'payments.free-seat'>) {
    return this.management.freeSeat(request);
  }

  @HandleCall('payments.hand-over-team')
  handOver(request: CallRequest<'payments.hand-over-team'>) {
    return this.management.handOver(request);
  }
}
