import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import type { InvitationEntity } from '../seats/invitation.entity';
import { InvitationRepository } from '../seats/invitation.repository';
import { TeamService } from './team.service';

const toRecord = ({ orderId, seat, email, sentAt }: InvitationEntity) => ({
  orderId,
  seat,
  email,
  sentAt,
});

@Exporter()
export class TeamExporter implements Exporter {
  constructor(
    private readonly teams: TeamService,
    private readonly invitationRepository: InvitationRepository,
  ) {}

  async export({ userId, verifiedEmail }: DataSubject): Promise<Records> {
    const teams = await this.teams.listByManager(userId);
    const orderIds = teams.flatMap(({ orders }) => orders.map(({ id }) => id));
    const sent = await this.invitationRepository.listByOrders(orderIds);
    const received = await this.invitationRepository.listOfferedTo(userId, verifiedEmail);

    return {
      teamsManaged: teams.map(({ id }) => id),
      invitationsSent: sent.map(toRecord),
      // A link that they opened may have been mailed to someone else.
      invitationsReceived: received.map((each) =>
        toRecord({ ...each, email: each.email === verifiedEmail ? verifiedEmail : null }),
      ),
    };
  }
}
