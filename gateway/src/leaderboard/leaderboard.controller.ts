import {
  type Actor,
  type Leaderboard,
  LeaderboardQuery,
  type RequestContext,
  unauthorized,
  Visibility,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Put, Query } from '@nestjs/common';
import { Authorize, Context } from '../routing';

/** @tag Progress */
@Controller('api/leaderboard')
export class LeaderboardController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('signed-in')
  async read(
    @Query() query: LeaderboardQuery,
    @Context() context: RequestContext<Actor>,
  ): Promise<Leaderboard> {
    const { top, me } = await this.services.call('progress.leaderboard', context, query);
    const ownId = context.actor.id;
    const userIds = [...new Set([ownId, ...top.map(({ learnerId }) => learnerId)])];
    const names = await this.services.call('accounts.display-names', context, { userIds });
    const ownName = names[ownId];
    if (ownName === undefined) throw unauthorized();

    const entries: Leaderboard['entries'] = [];
    for (const { learnerId, rank, xp } of top) {
      const displayName = names[learnerId];
      if (displayName) entries.push({ rank, displayName, xp, isMe: learnerId === ownId });
    }
    return { entries, me: { ...me, displayName: ownName } };
  }

  @Put('visibility')
  @Authorize('signed-in')
  @HttpCode(204)
  async setVisibility(@Body() body: Visibility, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.set-visibility', context, body);
  }
}
