import type { RequestContext } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import type { Invitation } from '../seats/invitation.entity';
import { InvitationRepository } from '../seats/invitation.repository';
import { TeamRepository } from './team.repository';
import { Teams } from './team.service';

const shown = ({ orderId, seat, email, sentAt }: Invitation) => ({ orderId, seat, email, sentAt });

/** The part that teams have in a person's data download and erasure. */
@Injectable()
export class TeamPrivacy {
  constructor(
    private readonly teams: Teams,
    private readonly repository: TeamRepository,
    private readonly invitations: InvitationRepository,
  ) {}

  async recordsOf(userId: string, verifiedEmail: string | null) {
    const teams = await this.teams.managedBy(userId);
    const received = await this.invitations.offeredTo(userId, verifiedEmail);

    return {
      teamsManaged: teams.map(({ id }) => id),
      invitationsSent: (await this.invitations.ofTeams(teams)).map(shown),
      // A link that they opened may have been mailed to someone else.
      invitationsReceived: received.map((each) =>
        shown({ ...each, email: each.email === verifiedEmail ? verifiedEmail : null }),
      ),
    };
  }

  /** Invited addresses are kept only for a team that still has someone to manage it. */
  async erase(userId: string, context: RequestContext): Promise<void> {
    await this.invitations.forgetOpened(userId);
    await this.teams.passOn(userId, context);

    for (const teamId of await this.repository.idsManagedBy(userId)) {
      const additions = await this.repository.additions(teamId);
      await this.invitations.forgetAddresses([teamId, ...additions.map(({ id }) => id)]);
    }
  }
}
