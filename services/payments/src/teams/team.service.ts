import {
  invalid,
  MAX_TEAM_SEATS,
  notFound,
  type RequestContext,
  type TeamRef,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdatesService, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountMailService } from '../account-mail/account-mail.service';
import { OrderService } from '../orders/order.service';
import { InvitationRepository } from '../seats/invitation.repository';
import { numberSeats } from '../seats/seat';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import type { Team } from './team';
import { teamStream } from './team-manager.decider';
import { handedOverMail } from './team.mail';
import { TeamRepository } from './team.repository';

/** Finds teams, and says who manages each. A team exists while any of its orders gives access. */
@Injectable()
export class TeamService {
  constructor(
    private readonly store: EventStore,
    private readonly teamRepository: TeamRepository,
    private readonly orders: OrderService,
    private readonly tombstones: TombstoneRepository,
    private readonly accountMail: AccountMailService,
    private readonly live: LiveUpdatesService,
    private readonly settings: Settings,
    private readonly invitationRepository: InvitationRepository,
  ) {}

  /** Any of its orders will do. */
  async findByOrderId(orderId: string): Promise<Team | undefined> {
    const firstOrder = await this.teamRepository.findFirstOrder(orderId);
    if (!firstOrder) return undefined;

    const { id } = firstOrder;
    const orders = [firstOrder, ...(await this.teamRepository.listAddedOrders(id))];
    const orderIdsWithAccess = new Set<string>();
    for (const order of orders) {
      if (await this.orders.givesAccess(order)) orderIdsWithAccess.add(order.id);
    }
    if (orderIdsWithAccess.size === 0) return undefined;

    const seats = numberSeats(orders).filter((seat) => orderIdsWithAccess.has(seat.orderId));
    return {
      id,
      firstOrder,
      orders,
      seats,
      managerId: await this.teamRepository.findManagerId(id),
    };
  }

  /** Someone else's team and one that does not exist get the same answer. */
  async getManageable({ orderId, asAdmin }: TeamRef, { actor }: RequestContext): Promise<Team> {
    const team = await this.findByOrderId(orderId);
    if (!team || !actor || !(asAdmin || team.managerId === actor.id)) throw notFound('Team');
    return team;
  }

  /** The team, if it has room for this many more seats. */
  async getExtendable(ref: TeamRef, seats: number, context: RequestContext): Promise<Team> {
    const team = await this.getManageable(ref, context);
    if (numberSeats(team.orders).length + seats > MAX_TEAM_SEATS) {
      throw invalid({ seats: `Are too many: a team has at most ${MAX_TEAM_SEATS}` });
    }
    return team;
  }

  async listByManager(userId: string): Promise<Team[]> {
    return this.listByIds(await this.teamRepository.listIdsByManager(userId));
  }

  async listWithErasedManager(): Promise<Team[]> {
    return this.listByIds(await this.teamRepository.listIdsWithErasedManager());
  }

  /** Call it within `PaymentsLock.run`. The orders stay their buyers'. */
  async handOver(team: Team, managerId: string, context: RequestContext): Promise<void> {
    if (team.managerId === managerId) return;
    await this.tombstones.requireNotErased(managerId);

    const stream = teamStream(team.id);
    await this.store.execute(stream, { teamId: team.id, managerId }, context);
    const text = handedOverMail(team.firstOrder, this.settings.signInLink('/team'));
    await this.accountMail.queue(managerId, text, context);
    this.notifyManager(team);
  }

  /** Invited addresses are kept only for a team that still has someone to manage it. */
  async eraseUser(userId: string, context: RequestContext): Promise<void> {
    await this.invitationRepository.forgetOpened(userId);
    await this.handOverToMembers(userId, context);

    for (const teamId of await this.teamRepository.listIdsByManager(userId)) {
      const added = await this.teamRepository.listAddedOrders(teamId);
      await this.invitationRepository.forgetAddressesByOrders([
        teamId,
        ...added.map(({ id }) => id),
      ]);
    }
  }

  notifyManager({ managerId }: Team): void {
    if (managerId) this.live.notify(managerId, { type: 'billing' });
  }

  /** Gives each team of an erased manager to the member in its first taken seat, if it has one. */
  private async handOverToMembers(erasedId: string, context: RequestContext): Promise<void> {
    for (const team of await this.listByManager(erasedId)) {
      for (const { holderId } of team.seats) {
        if (!holderId || (await this.tombstones.isErased(holderId))) continue;
        await this.handOver(team, holderId, context);
        break;
      }
    }
  }

  private async listByIds(orderIds: string[]): Promise<Team[]> {
    const teams = [];
    for (const id of orderIds) teams.push(await this.findByOrderId(id));
    return teams.filter((team) => team !== undefined);
  }
}
