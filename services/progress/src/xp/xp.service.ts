import type { Actor, Paging, RequestContext, UserLevel, XpEntry } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { FREEZES, freezeStream } from '../streak/freeze.decider';
import { StreakService } from '../streak/streak.service';
import { levelForXp } from './levels';
import { XpRepository } from './xp.repository';

/** Shows a learner's XP, level and gems, and spends gems. `RewardReaction` gives them. */
@Injectable()
export class XpService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: XpRepository,
    private readonly streaks: StreakService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async getUserLevel(actor: Actor): Promise<UserLevel> {
    const { xp, gems } = await this.repository.getBalance(actor.id);
    const { held } = await this.streaks.get(actor, this.clock.now());
    return { ...levelForXp(xp), gems, freezes: { held, ...FREEZES } };
  }

  async getXpAndLevel(learnerId: string): Promise<{ xp: number; level: number }> {
    const { xp } = await this.repository.getBalance(learnerId);
    return { xp, level: levelForXp(xp).currentLevel };
  }

  getHistory(learnerId: string, paging: Paging): Promise<{ entries: XpEntry[]; total: number }> {
    return this.repository.getPage(learnerId, paging);
  }

  buyFreeze(context: RequestContext<Actor>): Promise<UserLevel> {
    const { actor } = context;
    const learnerId = actor.id;

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const { gems, freezes } = await this.getUserLevel(actor);
      const day = learnerDay(this.clock.now(), actor);
      await this.store.execute(
        freezeStream(learnerId),
        { learnerId, day, gems, held: freezes.held },
        context,
      );
      this.live.notify(learnerId, { type: 'quests' });
      return this.getUserLevel(actor);
    });
  }
}
