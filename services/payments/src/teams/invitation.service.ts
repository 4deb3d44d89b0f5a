import {
  type Actor,
  type CallRequest,
  hasAccessByRole,
  invalidLink,
  normalizeEmail,
  notFound,
  type RequestContext,
  type TeamMembership,
} from '@academy/contracts';
import { LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccessService } from '../access/access.service';
import { PaymentsLock } from '../lock/payments.lock';
import { OrderService } from '../orders/order.service';
import { alreadyHasAccess } from '../payments.errors';
import type { InvitationEntity } from '../seats/invitation.entity';
import { InvitationRepository } from '../seats/invitation.repository';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { isMember, type Team } from './team';
import { TeamService } from './team.service';
import { toMembership } from './team.view';

/** An invitation whose seat still gives access. */
interface UsableInvitation {
  invitation: InvitationEntity;
  team: Team;
}

/** What someone does with an invitation to a seat. */
@Injectable()
export class InvitationService {
  constructor(
    private readonly lock: PaymentsLock,
    private readonly invitationRepository: InvitationRepository,
    private readonly teams: TeamService,
    private readonly orders: OrderService,
    private readonly access: AccessService,
    private readonly tombstones: TombstoneRepository,
    private readonly live: LiveUpdatesService,
  ) {}

  /** From here on it is offered to this account, on any device, until they answer it. */
  open({ input, actor }: CallRequest<'payments.read-invitation'>) {
    return this.lock.run(async () => {
      await this.tombstones.requireNotErased(actor.id);
      const { invitation, team } = await this.getByToken(input.token);
      await this.invitationRepository.markOpened(invitation.id, actor.id);
      this.live.notify(actor.id, { type: 'billing' });
      return toMembership(team);
    });
  }

  accept(request: CallRequest<'payments.accept-invitation'>) {
    return this.lock.run(async () =>
      this.join(await this.getByToken(request.input.token), request),
    );
  }

  async list(request: CallRequest<'payments.open-invitations'>) {
    const open = [];
    for (const { invitation, team } of await this.listOffered(request)) {
      if (await this.needsSeat(request.actor, team)) {
        open.push({ id: invitation.id, ...toMembership(team) });
      }
    }
    return open;
  }

  acceptOpen(request: CallRequest<'payments.accept-open-invitation'>) {
    return this.lock.run(async () => this.join(await this.getById(request), request));
  }

  /** Only its addressee ends it. Anyone else may have opened a link that was meant for another. */
  decline(request: CallRequest<'payments.decline-invitation'>) {
    const { actor, input } = request;

    return this.lock.run(async () => {
      const { invitation, team } = await this.getById(request);
      await this.invitationRepository.forgetOpened(actor.id, invitation.id);
      this.live.notify(actor.id, { type: 'billing' });
      if (invitation.email !== normalizeEmail(input.email)) return;

      await this.invitationRepository.delete(invitation);
      this.teams.notifyManager(team);
    });
  }

  private async join(
    { invitation, team }: UsableInvitation,
    context: RequestContext<Actor>,
  ): Promise<TeamMembership> {
    if (!(await this.needsSeat(context.actor, team))) throw alreadyHasAccess(team.firstOrder);

    const { orderId, seat } = invitation;
    await this.invitationRepository.delete(invitation);
    await this.orders.execute(
      orderId,
      { type: 'take-seat', seat, userId: context.actor.id },
      context,
    );
    this.teams.notifyManager(team);
    return toMembership(team);
  }

  private async needsSeat({ id, role }: Actor, team: Team): Promise<boolean> {
    if (hasAccessByRole(role) || isMember(team, id)) return false;
    return !(await this.access.ownsAll(id, team.firstOrder.courseIds));
  }

  private async getByToken(token: string): Promise<UsableInvitation> {
    const invitation = await this.invitationRepository.findByToken(token);
    const usable = invitation && (await this.toUsable(invitation));
    if (!usable) throw invalidLink();
    return usable;
  }

  private async getById(
    request: CallRequest<'payments.accept-open-invitation'>,
  ): Promise<UsableInvitation> {
    const usable = (await this.listOffered(request)).find(
      ({ invitation }) => invitation.id === request.input.id,
    );
    if (!usable) throw notFound('Invitation');
    return usable;
  }

  private async listOffered({
    actor,
    input,
  }: CallRequest<'payments.open-invitations'>): Promise<UsableInvitation[]> {
    const offered = [];
    for (const invitation of await this.invitationRepository.listOfferedTo(
      actor.id,
      input.verifiedEmail,
    )) {
      offered.push(await this.toUsable(invitation));
    }
    return offered.filter((each) => each !== undefined);
  }

  private async toUsable(invitation: InvitationEntity): Promise<UsableInvitation | undefined> {
    const team = await this.teams.findByOrderId(invitation.orderId);
    const givesAccess = team?.seats.some(({ orderId }) => orderId === invitation.orderId);
    return team && givesAccess ? { invitation, team } : undefined;
  }
}
