import {
  EmailAddress,
  InvitationInput,
  LinkToken,
  normalEmail,
  type Caller,
  type OpenInvitation,
  type Team,
  type TeamMember,
  type User,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course';
import { SeatParam, UuidParam } from '../http/input';
import { RateLimits } from '../http/rate-limits';
import { recordsOf } from '../progress/progress-record';
import { CurrentUser, From, type Asker } from '../sign-in/decorators';
import { handOver } from './hand-over';
import { membershipOf } from './memberships';

@Controller('api')
export class TeamsController {
  constructor(
    private readonly services: Services,
    private readonly course: Course,
    private readonly limits: RateLimits,
  ) {}

  @Get('teams')
  async list(@From() from: Asker): Promise<Team[]> {
    const teams = await this.services.call('payments.teams', from, from.proofs());
    const holderIds = teams.flatMap(({ seats }) => seats.flatMap(({ holderId }) => holderId ?? []));
    const members = holderIds.length > 0 ? await this.members(holderIds, from) : undefined;

    return teams.map(({ orderId, seats }) => ({
      orderId,
      seats: seats.map((seat) => ({ ...seat, member: members?.get(seat.holderId ?? '') ?? null })),
    }));
  }

  /** @summary Invite someone to a seat */
  @Put('teams/:id/seats/:seat/invitation')
  async invite(
    @UuidParam('id') orderId: string,
    @SeatParam('seat') seat: string,
    @Body() { email }: InvitationInput,
    @CurrentUser() { email: ownerEmail }: User,
    @From() from: Caller,
  ) {
    await this.limits.spend('invitationsByUser', from.actor.id);
    // A count of its own, or invitations could use up someone's password resets.
    if (email) await this.limits.spend('mailByRecipient', `invitation ${normalEmail(email)}`);
    return this.services.call('payments.invite', from, {
      orderId,
      seat: Number(seat),
      email,
      ownerEmail,
    });
  }

  /** @summary Withdraw invitation */
  @Delete('teams/:id/seats/:seat/invitation')
  @HttpCode(204)
  async withdraw(
    @UuidParam('id') orderId: string,
    @SeatParam('seat') seat: string,
    @From() from: Caller,
  ) {
    await this.services.call('payments.withdraw-invitation', from, { orderId, seat: Number(seat) });
  }

  /** @summary Free a taken seat */
  @Delete('teams/:id/seats/:seat/holder')
  @HttpCode(204)
  async free(
    @UuidParam('id') orderId: string,
    @SeatParam('seat') seat: string,
    @From() from: Caller,
  ) {
    await this.services.call('payments.free-seat', from, { orderId, seat: Number(seat) });
  }

  /** @summary Hand a team to another manager */
  @Put('teams/:id/manager')
  @HttpCode(204)
  async handOver(
    @UuidParam('id') orderId: string,
    @Body() body: EmailAddress,
    @From() from: Caller,
  ) {
    await this.limits.spend('invitationsByUser', from.actor.id);
    await handOver(this.services, { orderId }, body, from);
  }

  /** @summary List the invitations that wait for an answer */
  @Get('invitations')
  async invitations(@From() from: Asker): Promise<OpenInvitation[]> {
    const { verifiedEmail } = from.proofs();
    const offered = await this.services.call('payments.open-invitations', from, { verifiedEmail });
    return Promise.all(
      offered.map(async (each) => ({
        id: each.id,
        ...(await membershipOf(this.services, each, from)),
      })),
    );
  }

  /** @summary Accept a listed invitation */
  @Post('invitations/:id/accept')
  @HttpCode(200)
  async acceptListed(@UuidParam('id') id: string, @From() from: Asker) {
    const input = { id, verifiedEmail: from.proofs().verifiedEmail };
    const seat = await this.services.call('payments.accept-open-invitation', from, input);
    return membershipOf(this.services, seat, from);
  }

  /** @summary Decline a listed invitation */
  @Post('invitations/:id/decline')
  @HttpCode(204)
  async decline(@UuidParam('id') id: string, @From() from: Asker) {
    const { email, verifiedEmail } = from.proofs();
    await this.services.call('payments.decline-invitation', from, { id, email, verifiedEmail });
  }

  @Post('invitations/read')
  @HttpCode(200)
  async read(@Body() body: LinkToken, @From() from: Caller) {
    const seat = await this.services.call('payments.read-invitation', from, body);
    return membershipOf(this.services, seat, from);
  }

  @Post('invitations/accept')
  @HttpCode(200)
  async accept(@Body() body: LinkToken, @From() from: Caller) {
    const seat = await this.services.call('payments.accept-invitation', from, body);
    return membershipOf(this.services, seat, from);
  }

  private async members(ids: string[], from: Caller): Promise<Map<string, TeamMember>> {
    const [accounts, progress, modules] = await Promise.all([
      this.services.call('accounts.read', from, { userIds: ids }),
      this.services.call('progress.list-for', from, { learnerIds: ids }),
      this.course.modules(from),
    ]);

    return new Map(
      accounts.map(({ id, firstName, lastName, email }) => {
        const records = recordsOf(progress[id] ?? [], modules);
        const points = records.reduce((sum, record) => sum + record.progressPercentage, 0);
        const times = records.map(({ updatedAt }) => updatedAt).sort();
        const member = {
          ...{ firstName, lastName, email },
          modulesCompleted: records.filter(({ completed }) => completed).length,
          percent: Math.floor(points / Math.max(1, modules.size)),
          lastStudiedAt: times.at(-1) ?? null,
        };
        return [id, member];
      }),
    );
  }
}
