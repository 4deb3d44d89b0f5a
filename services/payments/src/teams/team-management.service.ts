import { conflict, invalid, normalizeEmail, type CallRequest } from '@academy/contracts';
import { Clock, hashOfToken, MailQueue, newToken, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { AccountMailService } from '../account-mail/account-mail.service';
import { ClaimService } from '../claims/claim.service';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderService } from '../orders/order.service';
import { InvitationRepository } from '../seats/invitation.repository';
import { getFreeSeat, getSeat, isMember } from './team';
import { invitationMail, seatFreedMail } from './team.mail';
import { TeamService } from './team.service';
import { toTeamProduct } from './team.view';

/** What the manager of a team does with its seats. */
@Injectable()
export class TeamManagementService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly teams: TeamService,
    private readonly invitationRepository: InvitationRepository,
    private readonly orders: OrderService,
    private readonly claims: ClaimService,
    private readonly mail: MailQueue,
    private readonly accountMail: AccountMailService,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {}

  async list(request: CallRequest<'payments.teams'>) {
    await this.claims.tryClaimWaiting(request.input, request);

    const teams = [];
    for (const team of await this.teams.listByManager(request.actor.id)) {
      teams.push({
        orderId: team.id,
        ...toTeamProduct(team),
        seats: await this.invitationRepository.listSeats(team.seats),
      });
    }
    return teams;
  }

  invite(request: CallRequest<'payments.invite'>) {
    const { input } = request;
    const email = input.email ? normalizeEmail(input.email) : null;
    const token = newToken();
    const link = this.settings.signInLink(`/join?token=${token}`);

    return this.lock.run(async () => {
      const team = await this.teams.getManageable(input, request);
      const { orderId, seat } = getFreeSeat(team, input.seat);
      await this.invitationRepository.replace({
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

  withdrawInvitation(request: CallRequest<'payments.withdraw-invitation'>) {
    return this.lock.run(async () => {
      const team = await this.teams.getManageable(request.input, request);
      await this.invitationRepository.delete(getFreeSeat(team, request.input.seat));
    });
  }

  freeSeat(request: CallRequest<'payments.free-seat'>) {
    return this.lock.run(async () => {
      const team = await this.teams.getManageable(request.input, request);
      const { orderId, holderId: userId } = getSeat(team, request.input.seat);
      if (!userId) return;

      await this.orders.execute(orderId, { type: 'release-seat', userId }, request);
      this.teams.notifyManager(team);
      if (userId !== request.actor.id) {
        await this.accountMail.queue(userId, seatFreedMail(team.firstOrder), request);
      }
    });
  }

  handOver(request: CallRequest<'payments.hand-over-team'>) {
    const { manager, asAdmin } = request.input;

    return this.lock.run(async () => {
      const team = await this.teams.getManageable(request.input, request);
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
