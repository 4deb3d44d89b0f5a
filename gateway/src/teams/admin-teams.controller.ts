import {
  type Actor,
  EmailAddress,
  type NamedTeamRecord,
  type RequestContext,
  SeatAddition,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { SeatParam, UuidParam } from '../http/input';
import { handOver } from './teams.service';
import { Context } from '../routing/context.decorator';

/** @tag selling */
@Controller('api/admin')
export class AdminTeamsController {
  constructor(private readonly services: ServiceClient) {}

  /** @summary List the teams whose manager was deleted */
  @Get('stranded-teams')
  stranded(@Context() context: RequestContext<Actor>) {
    return this.services.call('payments.stranded-teams', context, null);
  }

  /** @summary Read a team, by any of its orders */
  @Get('teams/:id')
  async read(
    @UuidParam('id') orderId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<NamedTeamRecord> {
    const team = await this.services.call('payments.team-record', context, { orderId });
    const ids = [team.managerId, ...team.seats.map(({ holderId }) => holderId)];
    const accounts = await this.services.call('accounts.read', context, {
      userIds: ids.filter((id) => id !== null),
    });
    const people = accounts.map(({ id, firstName, lastName, email }) => ({
      id,
      firstName,
      lastName,
      email,
    }));
    return { ...team, people };
  }

  /** @summary Add seats to a team, free of charge */
  @Post('teams/:id/seats')
  @HttpCode(204)
  async addSeats(
    @UuidParam('id') orderId: string,
    @Body() { seats }: SeatAddition,
    @Context() context: RequestContext<Actor>,
  ) {
    const { managerId, people } = await this.read(orderId, context);
    const managerEmail = people.find(({ id }) => id === managerId)?.email ?? null;
    await this.services.call('payments.grant-seats', context, {
      orderId,
      seats,
      managerEmail,
      hasIdempotencyKey: context.idempotency !== undefined,
    });
  }

  /** @summary Free a taken seat of any team */
  @Delete('teams/:id/seats/:seat/holder')
  @HttpCode(204)
  async free(
    @UuidParam('id') orderId: string,
    @SeatParam('seat') seat: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('payments.free-seat', context, {
      orderId,
      seat: Number(seat),
      asAdmin: true,
    });
  }

  /** @summary Give any team another manager */
  @Put('teams/:id/manager')
  @HttpCode(204)
  async handOver(
    @UuidParam('id') orderId: string,
    @Body() body: EmailAddress,
    @Context() context: RequestContext<Actor>,
  ) {
    await handOver(this.services, { orderId, asAdmin: true }, body, context);
  }
}
