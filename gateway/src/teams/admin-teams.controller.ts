import { type Actor, EmailAddress, type RequestContext, SeatAddition } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { ParseSeatPipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { TeamsService } from './teams.service';

/** @tag Admin: selling */
@Controller('api/admin')
export class AdminTeamsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly teams: TeamsService,
  ) {}

  /**
   * @summary List the teams whose manager was deleted
   * @operationId adminTeamsStranded
   */
  @Get('stranded-teams')
  @Authorize('teams:read')
  listWithoutManager(@Context() context: RequestContext<Actor>) {
    return this.services.call('payments.stranded-teams', context, null);
  }

  /** @summary Read a team, by any of its orders */
  @Get('teams/:id')
  @Authorize('teams:read')
  read(@Param('id', ParseUuidPipe) orderId: string, @Context() context: RequestContext<Actor>) {
    return this.teams.findRecord(orderId, context);
  }

  /** @summary Add seats to a team, free of charge */
  @Post('teams/:id/seats')
  @Authorize('teams:write')
  @Audited()
  @HttpCode(204)
  async addSeats(
    @Param('id', ParseUuidPipe) orderId: string,
    @Body() { seats }: SeatAddition,
    @Context() context: RequestContext<Actor>,
  ) {
    const { managerId, people } = await this.teams.findRecord(orderId, context);
    const managerEmail = people.find(({ id }) => id === managerId)?.email ?? null;
    await this.services.call('payments.grant-seats', context, {
      orderId,
      seats,
      managerEmail,
      hasIdempotencyKey: context.idempotency !== undefined,
    });
  }

  /**
   * @summary Free a taken seat of any team
   * @operationId adminTeamsFree
   */
  @Delete('teams/:id/seats/:seat/holder')
  @Authorize('teams:write')
  @Audited()
  @HttpCode(204)
  async freeSeat(
    @Param('id', ParseUuidPipe) orderId: string,
    @Param('seat', ParseSeatPipe) seat: number,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.free-seat', context, {
      orderId,
      seat,
      asAdmin: true,
    });
  }

  /** @summary Give any team another manager */
  @Put('teams/:id/manager')
  @Authorize('teams:write')
  @Audited()
  @HttpCode(204)
  async handOver(
    @Param('id', ParseUuidPipe) orderId: string,
    @Body() body: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.teams.handOver({ orderId, asAdmin: true }, body, context);
  }
}
