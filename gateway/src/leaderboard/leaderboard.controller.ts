import {
  type Actor,
  type Leaderboard,
  LeaderboardQuery,
  type RequestContext,
  type User,
  Visibility,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Put, Query } from '@nestjs/common';
import { Authorize, Context, CurrentUser } from '../routing';
import { toDisplayName } from './display-name';

/** @tag Progress */
@Controller('api/leaderboard')
export class LeaderboardController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  @Authorize('signed-in')
  async read(
    @Query() query: LeaderboardQuery,
    @CurrentUser() user: User,
    @Context() context: RequestContext<Actor>,
  ): Promise<Leaderboard> {
    const { top, me } = await this.services.call('progress.leaderboard', context, query);
    const userIds = top.map(({ learnerId }) => learnerId);
    const accounts = await this.services.call('accounts.read', context, { userIds });

    const accountsById = new Map(accounts.map((account) => [account.id, account]));
    const entries: Leaderboard['entries'] = [];
    for (const { learnerId, rank, xp } of top) {
      const account = accountsById.get(learnerId);
      if (!account) continue;
      entries.push({ rank, displayName: toDisplayName(account), xp, isMe: learnerId === user.id });
    }
    return { entries, me: { ...me, displayName: toDisplayName(user) } };
  }

  @Put('visibility')
  @Authorize('signed-in')
  @HttpCode(204)
  async setVisibility(@Body() body: Visibility, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.set-visibility', context, body);
  }
}
