import {
  invalid,
  MAX_TEAM_SEATS,
  notFound,
  type RequestContext,
  type TeamRef,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { LiveUpdates, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountMail } from '../account-mail/account-mail.service';
import { Orders } from '../orders/order.service';
import { Tombstones } from '../tombstones/tombstone.repository';
import { numberSeats, type Team } from './team';
import { teamManager } from './team-manager.decider';
import { handedOverText } from './team.mail';
import { TeamRepository } from './team.repository';

/** Finds teams, and says who manages each. A team exists while any of its orders gives access. */
@Injectable()
export class Teams {
  constructor(
    private readonly store: EventStore,
    private readonly repository: TeamRepository,
    private readonly orders: Orders,
    private readonly tombstones: Tombstones,
    private readonly mail: AccountMail,
    private readonly live: LiveUpdates,
    private readonly settings: Settings,
  ) {}

  /** By any of its orders. */
  async find(orderId: string): Promise<Team | undefined> {
    const firstOrder = await this.repository.firstOrder(orderId);
    if (!firstOrder) return undefined;

    const { id } = firstOrder;
    const orders = [firstOrder, ...(await this.repository.additions(id))];
    const giving = new Set<string>();
    for (const order of orders) if (await this.orders.givesAccess(order)) giving.add(order.id);
    if (giving.size === 0) return undefined;

    const seats = numberSeats(orders).filter((seat) => giving.has(seat.orderId));
    return { id, firstOrder, orders, seats, managerId: await this.repository.managerOf(id) };
  }

  /** Someone else's team and one that does not exist get the same answer. */
  async manageable({ orderId, asAdmin }: TeamRef, { actor }: RequestContext): Promise<Team> {
    const team = await this.find(orderId);
    if (!team || !actor || !(asAdmin || team.managerId === actor.id)) throw notFound('Team');
    return team;
  }

  /** The team, if it has room for this many more seats. */
  async extendable(ref: TeamRef, seats: number, context: RequestContext): Promise<Team> {
    const team = await this.manageable(ref, context);
    if (numberSeats(team.orders).length + seats > MAX_TEAM_SEATS) {
      throw invalid({ seats: `Are too many: a team has at most ${MAX_TEAM_SEATS}` });
    }
    return team;
  }

  async managedBy(userId: string): Promise<Team[]> {
    return this.findAll(await this.repository.idsManagedBy(userId));
  }

  async stranded(): Promise<Team[]> {
    return this.findAll(await this.repository.idsWithErasedManager());
  }

  /** Call it during a write of the ledger. The orders stay their buyers'. */
  async handOver(team: Team, managerId: string, context: RequestContext): Promise<void> {
    if (team.managerId === managerId) return;
    await this.tombstones.refuse(managerId);

    const stream = { name: `team-${team.id}`, decider: teamManager, owner: team.id };
    await this.store.execute(stream, { teamId: team.id, managerId }, context);
    const text = handedOverText(team.firstOrder, this.settings.signInLink('/team'));
    await this.mail.queue(managerId, text, context);
    this.tellManager(team);
  }

  /** Gives each team of an erased manager to the member in its first taken seat, if it has one. */
  async passOn(erasedId: string, context: RequestContext): Promise<void> {
    for (const team of await this.managedBy(erasedId)) {
      for (const { holderId } of team.seats) {
        if (!holderId || (await this.tombstones.has(holderId))) continue;
        await this.handOver(team, holderId, context);
        break;
      }
    }
  }

  tellManager({ managerId }: Team): void {
    if (managerId) this.live.tell(managerId, { type: 'billing' });
  }

  private async findAll(orderIds: string[]): Promise<Team[]> {
    const teams = [];
    for (const id of orderIds) teams.push(await this.find(id));
    return teams.filter((team) => team !== undefined);
  }
}
