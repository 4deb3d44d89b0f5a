import { conflict, invalid, normalEmail, type Asked } from '@academy/contracts';
import { Answers, Clock, hashOfToken, Mail, newToken, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Claims } from '../claims/claims';
import { Ledger } from '../ledger';
import { AccountMail } from '../mail/account-mail';
import { Orders } from '../orders/orders';
import { InvitationRepository } from './invitation.repository';
import { invitationMail } from './membership';
import { isMember, seatIn, type Team, type TeamSeat } from './team';
import { seatFreedText } from './team-texts';
import { Teams } from './teams';

/** What the manager of a team does with its seats. */
@Controller()
export class TeamsController {
  constructor(
    private readonly ledger: Ledger,
    private readonly teams: Teams,
    private readonly invitations: InvitationRepository,
    private readonly orders: Orders,
    private readonly claims: Claims,
    private readonly mail: Mail,
    private readonly accountMail: AccountMail,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  @Answers('payments.teams')
  async list(asked: Asked<'payments.teams'>) {
    await this.claims.tryClaimWaiting(asked.input, asked);

    const teams = [];
    for (const team of await this.teams.managedBy(asked.actor.id)) {
      teams.push({ orderId: team.id, seats: await this.invitations.seatsOf(team) });
    }
    return teams;
  }

  @Answers('payments.invite')
  invite(asked: Asked<'payments.invite'>) {
    const { input } = asked;
    const email = input.email ? normalEmail(input.email) : null;
    const token = newToken();
    const link = this.settings.signInLink(`/join?token=${token}`);

    return this.ledger.write(async () => {
      const team = await this.teams.manageable(input, asked);
      const { orderId, seat } = freeSeatIn(team, input.seat);
      await this.invitations.add({
        id: randomUUID(),
        orderId,
        seat,
        email,
        tokenHash: hashOfToken(token),
        sentAt: this.clock.now(),
      });
      if (email) {
        const parties = { to: email, ownerEmail: input.ownerEmail };
        await this.mail.queue(invitationMail(parties, team.firstOrder, link), asked);
      }
      return { link };
    });
  }

  @Answers('payments.withdraw-invitation')
  withdraw(asked: Asked<'payments.withdraw-invitation'>) {
    return this.ledger.write(async () => {
      const team = await this.teams.manageable(asked.input, asked);
      await this.invitations.remove(freeSeatIn(team, asked.input.seat));
    });
  }

  @Answers('payments.free-seat')
  free(asked: Asked<'payments.free-seat'>) {
    return this.ledger.write(async () => {
      const team = await this.teams.manageable(asked.input, asked);
      const { orderId, holderId: userId } = seatIn(team, asked.input.seat);
      if (!userId) return;

      await this.orders.execute(orderId, { type: 'release-seat', userId }, asked);
      this.teams.tellManager(team);
      if (userId !== asked.actor.id) {
        await this.accountMail.queue(userId, seatFreedText(team.firstOrder), asked);
      }
    });
  }

  @Answers('payments.hand-over-team')
  handOver(asked: Asked<'payments.hand-over-team'>) {
    const { manager, asAdmin } = asked.input;

    return this.ledger.write(async () => {
      const team = await this.teams.manageable(asked.input, asked);
      if (!team.firstOrder.buyerId) {
        throw conflict('unclaimed', 'Nobody has claimed this order yet. Reassign it instead.');
      }
      if (asAdmin && !manager) throw invalid({ email: 'Belongs to no account' });
      // Anyone could have registered an address that is not verified.
      if (!manager || !(asAdmin || manager.emailVerified || isMember(team, manager.id))) {
        throw invalid({ email: 'Must be that of a member, or of an account that has verified it' });
      }
      await this.teams.handOver(team, manager.id, asked);
    });
  }
}

function freeSeatIn(team: Team, number: number): TeamSeat {
  const seat = seatIn(team, number);
  if (seat.holderId) throw conflict('seat_taken', 'Someone has already taken this seat.');
  return seat;
}
