import type {
  Actor,
  EmailAddress,
  NamedTeamRecord,
  OwnershipProofs,
  RequestContext,
  Team,
  TeamMember,
  TeamRef,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountsService } from '../accounts/accounts.service';
import { CourseService } from '../course/course.service';
import { toProgressRecords } from '../progress/progress.view';
import { toTeamMember } from './team-member.view';

/** Joins the teams that `payments` has with their members' accounts and progress. */
@Injectable()
export class TeamsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly accounts: AccountsService,
    private readonly course: CourseService,
  ) {}

  async list(context: RequestContext<Actor>, proofs: OwnershipProofs): Promise<Team[]> {
    const teams = await this.services.call('payments.teams', context, proofs);
    const holderIds = teams
      .flatMap(({ seats }) => seats.map(({ holderId }) => holderId))
      .filter((id) => id !== null);
    const members = holderIds.length > 0 ? await this.findMembers(holderIds, context) : undefined;

    return teams.map(({ orderId, seats }) => ({
      orderId,
      seats: seats.map((seat) => ({ ...seat, member: members?.get(seat.holderId ?? '') ?? null })),
    }));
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

  private async findMembers(
    ids: string[],
    context: RequestContext<Actor>,
  ): Promise<Map<string, TeamMember>> {
    const [accounts, progress, modules] = await Promise.all([
      this.services.call('accounts.read', context, { userIds: ids }),
      this.services.call('progress.list-for', context, { learnerIds: ids }),
      this.course.getPendingOutlines(context),
    ]);

    return new Map(
      accounts.map((account) => {
        const records = toProgressRecords(progress[account.id] ?? [], modules);
        return [account.id, toTeamMember(account, records, modules.size)];
      }),
    );
  }
}
