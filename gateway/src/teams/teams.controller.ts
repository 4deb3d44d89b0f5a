import {
  type Account,
  type Actor,
  EmailAddress,
  InvitationInput,
  normalizeEmail,
  type OwnershipProofs,
  type RequestContext,
  type Team,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Put } from '@nestjs/common';
import { ParseSeatPipe, ParseUuidPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentProofs, CurrentUser } from '../routing';
import { TeamsService } from './teams.service';

/** @tag Selling */
@Controller('api')
export class TeamsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly limits: RateLimitService,
    private readonly teams: TeamsService,
  ) {}

  @Get('teams')
  @Authorize('signed-in')
  list(
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ): Promise<Team[]> {
    return this.teams.list(context, proofs);
  }

  /** @summary Invite someone to a seat */
  @Put('teams/:id/seats/:seat/invitation')
  @Authorize('signed-in')
  async invite(
    @Param('id', ParseUuidPipe) orderId: string,
    @Param('seat', ParseSeatPipe) seat: number,
    @Body() { email }: InvitationInput,
    @CurrentUser() { email: ownerEmail }: Account,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.limits.consume('invitationsByUser', context.actor.id);
    // A count of its own, or invitations could use up someone's password resets.
    if (email) await this.limits.consume('mailByRecipient', `invitation ${normalizeEmail(email)}`);
    return this.services.call('payments.invite', context, {
      orderId,
      seat,
      email,
      ownerEmail,
    });
  }

  /** @summary Withdraw invitation */
  @Delete('teams/:id/seats/:seat/invitation')
  @Authorize('signed-in')
  @HttpCode(204)
  async withdraw(
    @Param('id', ParseUuidPipe) orderId: string,
    @Param('seat', ParseSeatPipe) seat: number,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.withdraw-invitation', context, {
      orderId,
      seat,
    });
  }

  /**
   * @summary Free a taken seat
   * @operationId teamsFree
   */
  @Delete('teams/:id/seats/:seat/holder')
  @Authorize('signed-in')
  @HttpCode(204)
  async freeSeat(
    @Param('id', ParseUuidPipe) orderId: string,
    @Param('seat', ParseSeatPipe) seat: number,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.free-seat', context, { orderId, seat });
  }

  /** @summary Hand a team to another manager */
  @Put('teams/:id/manager')
  @Authorize('signed-in')
  @HttpCode(204)
  async handOver(
    @Param('id', ParseUuidPipe) orderId: string,
    @Body() body: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.limits.consume('invitationsByUser', context.actor.id);
    await this.teams.handOver({ orderId }, body, context);
  }
}
