import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { LeaderboardService } from './leaderboard.service';

@Controller()
export class LeaderboardController {
  constructor(private readonly leaderboard: LeaderboardService) {}

  @HandleCall('progress.leaderboard')
  getRanks({ actor, input }: CallRequest<'progress.leaderboard'>) {
    return this.leaderboard.getRanks(actor, input);
  }

  @HandleCall('progress.set-visibility')
  setVisibility({ actor, input }: CallRequest<'progress.set-visibility'>) {
    return this.leaderboard.setVisibility(actor.id, input.visible);
  }
}
