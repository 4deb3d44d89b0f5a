import {
  type Actor,
  EmailAddress,
  InvitationInput,
  LinkToken,
  normalEmail,
  type OpenInvitation,
  type RequestContext,
  type Team,
  type TeamMember,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course.service';
import { SeatParam, UuidParam } from '../http/input';
import { RateLimits } from '../http/rate-limit.service';
import { recordsOf } from '../progress/progress.view';
import { CurrentUser, Context, type Asker } from '../routing/context.decorator';
import { handOver } from './teams.service';
import { membershipOf } from './memberships.service';

/** @tag selling */
@Controller('api')
export class TeamsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly limits: RateLimits,
  ) {}

  @Get('teams')
  async list(@Context() context: Asker): Promise<Team[]> {
    const teams = await this.services.call('payments.teams', context, context.proofs());
    const holderIds = teams.flatMap(({ seats }) => seats.flatMap(({ holderId }) => holderId ?? []));
    const members = holderIds.length > 0 ? await this.members(holderIds, context) : undefined;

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
    @Context() context: RequestContext<Actor>,
  ) {
    await this.limits.spend('invitationsByUser', context.actor.id);
    // A count of its own, or invitations could use up someone's password resets.
    if (email) await this.limits.spend('mailByRecipient', `invitation ${normalEmail(email)}`);
    return this.services.call('payments.invite', context, {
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
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.withdraw-invitation', context, {
      orderId,
      seat: Number(seat),
    });
  }

  /** @summary Free a taken seat */
  @Delete('teams/:id/seats/:seat/holder')
  @HttpCode(204)
  async free(
    @UuidParam('id') orderId: string,
    @SeatParam('seat') seat: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.free-seat', context, { orderId, seat: Number(seat) });
  }

  /** @summary Hand a team to another manager */
  @Put('teams/:id/manager')
  @HttpCode(204)
  async handOver(
    @UuidParam('id') orderId: string,
    @Body() body: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.limits.spend('invitationsByUser', context.actor.id);
    await handOver(this.services, { orderId }, body, context);
  }

  /** @summary List the invitations that wait for an answer */
  @Get('invitations')
  async invitations(@Context() context: Asker): Promise<OpenInvitation[]> {
    const { verifiedEmail } = context.proofs();
    const offered = await this.services.call('payments.open-invitations', context, {
      verifiedEmail,
    });
    return Promise.all(
      offered.map(async (each) => ({
        id: each.id,
        ...(await membershipOf(this.services, each, context)),
      })),
    );
  }

  /** @summary Accept a listed invitation */
  @Post('invitations/:id/accept')
  @HttpCode(200)
  async acceptListed(@UuidParam('id') id: string, @Context() context: Asker) {
    const input = { id, verifiedEmail: context.proofs().verifiedEmail };
    const seat = await this.services.call('payments.accept-open-invitation', context, input);
    return membershipOf(this.services, seat, context);
  }

  /** @summary Decline a listed invitation */
  @Post('invitations/:id/decline')
  @HttpCode(204)
  async decline(@UuidParam('id') id: string, @Context() context: Asker) {
    const { email, verifiedEmail } = context.proofs();
    await this.services.call('payments.decline-invitation', context, { id, email, verifiedEmail });
  }

  @Post('invitations/read')
  @HttpCode(200)
  async read(@Body() body: LinkToken, @Context() context: RequestContext<Actor>) {
    const seat = await this.services.call('payments.read-invitation', context, body);
    return membershipOf(this.services, seat, context);
  }

  @Post('invitations/accept')
  @HttpCode(200)
  async accept(@Body() body: LinkToken, @Context() context: RequestContext<Actor>) {
    const seat = await this.services.call('payments.accept-invitation', context, body);
    return membershipOf(this.services, seat, context);
  }

  private async members(
    ids: string[],
    context: RequestContext<Actor>,
  ): Promise<Map<string, TeamMember>> {
    const [accounts, progress, modules] = await Promise.all([
      this.services.call('accounts.read', context, { userIds: ids }),
      this.services.call('progress.list-for', context, { learnerIds: ids }),
      this.course.modules(context),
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
