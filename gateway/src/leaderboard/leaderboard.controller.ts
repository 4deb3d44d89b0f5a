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
import { CurrentUser, Context } from '../routing/context.decorator';
import { displayNameOf } from './display-name';

/** @tag progress */
@Controller('api/leaderboard')
export class LeaderboardController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  async read(
    @Query() query: LeaderboardQuery,
    @CurrentUser() user: User,
    @Context() context: RequestContext<Actor>,
  ): Promise<Leaderboard> {
    const { top, me } = await this.services.call('progress.leaderboard', context, query);
    const userIds = top.map(({ learnerId }) => learnerId);
    const accounts = await this.services.call('accounts.read', context, { userIds });

    return {
      entries: top.flatMap(({ learnerId, rank, xp }) =>
        accounts
          .filter(({ id }) => id === learnerId)
          .map((account) => ({
            ...{ rank, displayName: displayNameOf(account), xp },
            isMe: learnerId === user.id,
          })),
      ),
      me: { ...me, displayName: displayNameOf(user) },
    };
  }

  @Put('visibility')
  @HttpCode(204)
  async setVisibility(@Body() body: Visibility, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.set-visibility', context, body);
  }
}
