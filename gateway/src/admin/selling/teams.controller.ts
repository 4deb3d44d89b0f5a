import { EmailAddress, SeatAddition, type Caller, type NamedTeamRecord } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { SeatParam, UuidParam } from '../../http/input';
import { handOver } from '../../selling/hand-over';
import { From } from '../../sign-in/decorators';

@Controller('api/admin')
export class AdminTeamsController {
  constructor(private readonly services: Services) {}

  /** @summary List the teams whose manager was deleted */
  @Get('stranded-teams')
  stranded(@From() from: Caller) {
    return this.services.call('payments.stranded-teams', from, null);
  }

  /** @summary Read a team, by any of its orders */
  @Get('teams/:id')
  async read(@UuidParam('id') orderId: string, @From() from: Caller): Promise<NamedTeamRecord> {
    const team = await this.services.call('payments.team-record', from, { orderId });
    const ids = [team.managerId, ...team.seats.map(({ holderId }) => holderId)];
    const accounts = await this.services.call('accounts.read', from, {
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
    @From() from: Caller,
  ) {
    const { managerId, people } = await this.read(orderId, from);
    const managerEmail = people.find(({ id }) => id === managerId)?.email ?? null;
    await this.services.call('payments.grant-seats', from, {
      orderId,
      seats,
      managerEmail,
      hasIdempotencyKey: from.idempotency !== undefined,
    });
  }

  /** @summary Free a taken seat of any team */
  @Delete('teams/:id/seats/:seat/holder')
  @HttpCode(204)
  async free(
    @UuidParam('id') orderId: string,
    @SeatParam('seat') seat: string,
    @From() from: Caller,
  ) {
    await this.services.call('payments.free-seat', from, {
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
    @From() from: Caller,
  ) {
    await handOver(this.services, { orderId, asAdmin: true }, body, from);
  }
}
