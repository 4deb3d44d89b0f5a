import type { Actor, LeaderboardQuery, LeaderboardRanks } from '@academy/contracts';
import { Clock, learnerDay, getMonday } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ALL_TIME } from '../xp/xp.repository';
import { LeaderboardRepository } from './leaderboard.repository';

@Injectable()
export class LeaderboardService {
  constructor(
    private readonly repository: LeaderboardRepository,
    private readonly clock: Clock,
  ) {}

  /** Everyone's week is by their own calendar, so it is equally long for all. */
  async getRanks(actor: Actor, query: LeaderboardQuery): Promise<LeaderboardRanks> {
    const week = getMonday(learnerDay(this.clock.now(), actor));
    const period = query.period === 'weekly' ? week : ALL_TIME;
    return {
      top: await this.repository.listTop(period),
      me: await this.repository.getRank(actor.id, period),
    };
  }

  setVisibility(learnerId: string, visible: boolean): Promise<void> {
    return visible ? this.repository.show(learnerId) : this.repository.hide([learnerId]);
  }
}
