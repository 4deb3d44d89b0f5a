import type {
  Actor,
  EmailAddress,
  NamedTeamRecord,
  OwnershipProofs,
  RequestContext,
  Seat,
  Team,
  TeamProduct,
  TeamRef,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { toProgressRecords } from '../progress/progress.view';
import { toTeamMember } from './team-member.view';

/** Joins the teams that `payments` has with their members' accounts and progress. */
@Injectable()
export class TeamsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly catalogue: CatalogueService,
  ) {}

  async list(context: RequestContext<Actor>, proofs: OwnershipProofs): Promise<Team[]> {
    const teams = await this.services.call('payments.teams', context, proofs);
    return Promise.all(teams.map((team) => this.addMembers(team, context)));
  }

  async findRecord(orderId: string, context: RequestContext<Actor>): Promise<NamedTeamRecord> {
    const team = await this.services.call('payments.team-record', context, { orderId });
    const ids = [team.managerId, ...team.seats.map(({ holderId }) => holderId)];
    return { ...team, people: await this.accounts.listContacts(ids, context) };
  }

  /** Hands a team to the account with this address. `payments` knows accounts only by id. */
  async handOver(team: TeamRef, { email }: EmailAddress, context: RequestContext<Actor>) {
    const account = await this.services.call('accounts.find', context, { email });
    const manager = account && { id: account.id, emailVerified: account.emailVerified };
    await this.services.call('payments.hand-over-team', context, { ...team, manager });
  }

  /** A manager sees the members' progress in the team's courses, and in no other. */
  private async addMembers(
    team: TeamProduct & { orderId: string; seats: Seat[] },
    context: RequestContext<Actor>,
  ): Promise<Team> {
    const ids = team.seats.map(({ holderId }) => holderId).filter((id) => id !== null);
    if (ids.length === 0)
      return { ...team, seats: team.seats.map((seat) => ({ ...seat, member: null })) };

    const [accounts, progress, catalogue] = await Promise.all([
      this.services.call('accounts.read', context, { userIds: ids }),
      this.services.call('progress.list-for', context, { learnerIds: ids }),
      this.catalogue.get(context),
    ]);
    const courses = team.courseIds.flatMap((id) => catalogue.courses.get(id) ?? []);
    const modules = new Map(courses.flatMap((course) => [...course.modules]));
    const members = new Map(
      accounts.map((account) => {
        const records = toProgressRecords(progress[account.id] ?? [], modules);
        return [account.id, toTeamMember(account, records, courses)];
      }),
    );
    const seats = team.seats.map((seat) => ({
      ...seat,
      member: members.get(seat.holderId ?? '') ?? null,
    }));
    return { ...team, seats };
  }
}
