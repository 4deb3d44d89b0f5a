import { conflict, invalid, normalEmail, type CallRequest } from '@academy/contracts';
import { HandleCall, Clock, hashOfToken, Mail, newToken, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { Claims } from '../claims/claim.service';
import { Ledger } from '../lock/payments.lock';
import { AccountMail } from '../account-mail/account-mail.service';
import { Orders } from '../orders/order.service';
import { InvitationRepository } from '../seats/invitation.repository';
import { invitationMail } from './team.view';
import { isMember, seatIn, type Team, type TeamSeat } from './team';
import { seatFreedText } from './team.mail';
import { Teams } from './team.service';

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

  @HandleCall('payments.teams')
  async list(request: CallRequest<'payments.teams'>) {
    await this.claims.tryClaimWaiting(request.input, request);

    const teams = [];
    for (const team of await this.teams.managedBy(request.actor.id)) {
      teams.push({ orderId: team.id, seats: await this.invitations.seatsOf(team) });
    }
    return teams;
  }

  @HandleCall('payments.invite')
  invite(request: CallRequest<'payments.invite'>) {
    const { input } = request;
    const email = input.email ? normalEmail(input.email) : null;
    const token = newToken();
    const link = this.settings.signInLink(`/join?token=${token}`);

    return this.ledger.write(async () => {
      const team = await this.teams.manageable(input, request);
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
        await this.mail.queue(invitationMail(parties, team.firstOrder, link), request);
      }
      return { link };
    });
  }

  @HandleCall('payments.withdraw-invitation')
  withdraw(request: CallRequest<'payments.withdraw-invitation'>) {
    return this.ledger.write(async () => {
      const team = await this.teams.manageable(request.input, request);
      await this.invitations.remove(freeSeatIn(team, request.input.seat));
    });
  }

  @HandleCall('payments.free-seat')
  free(request: CallRequest<'payments.free-seat'>) {
    return this.ledger.write(async () => {
      const team = await this.teams.manageable(request.input, request);
      const { orderId, holderId: userId } = seatIn(team, request.input.seat);
      if (!userId) return;

      await this.orders.execute(orderId, { type: 'release-seat', userId }, request);
      this.teams.tellManager(team);
      if (userId !== request.actor.id) {
        await this.accountMail.queue(userId, seatFreedText(team.firstOrder), request);
      }
    });
  }

  @HandleCall('payments.hand-over-team')
  handOver(request: CallRequest<'payments.hand-over-team'>) {
    const { manager, asAdmin } = request.input;

    return this.ledger.write(async () => {
      const team = await this.teams.manageable(request.input, request);
      if (!team.firstOrder.buyerId) {
        throw conflict('unclaimed', 'Nobody has claimed this order yet. Reassign it instead.');
      }
      if (asAdmin && !manager) throw invalid({ email: 'Belongs to no account' });
      // Anyone could have registered an address that is not verified.
      if (!manager || !(asAdmin || manager.emailVerified || isMember(team, manager.id))) {
        throw invalid({ email: 'Must be that of a member, or of an account that has verified it' });
      }
      await this.teams.handOver(team, manager.id, request);
    });
  }
}

function freeSeatIn(team: Team, number: number): TeamSeat {
  const seat = seatIn(team, number);
  if (seat.holderId) throw conflict('seat_taken', 'Someone has already taken this seat.');
  return seat;
}
