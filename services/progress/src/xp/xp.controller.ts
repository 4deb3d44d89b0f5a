import type { Actor, CallRequest, UserLevel } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall, Clock, Database, LiveUpdates, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { FREEZES, freezePurchases } from '../streak/freeze.decider';
import { streakOn } from '../streak/streak.decider';
import { habitOf } from '../streak/streak.projection';
import { Ledger } from './xp.repository';
import { levelOf } from './levels';

@Controller()
export class RewardsController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly live: LiveUpdates,
  ) {}

  @HandleCall('progress.level')
  level({ actor }: CallRequest<'progress.level'>) {
    return this.levelOf(actor);
  }

  @HandleCall('progress.level-of')
  async standing({ input }: CallRequest<'progress.level-of'>) {
    const { xp } = await this.ledger.balance(input.learnerId);
    return { xp, level: levelOf(xp).currentLevel };
  }

  @HandleCall('progress.xp-history')
  page({ actor, input }: CallRequest<'progress.xp-history'>) {
    return this.ledger.page(actor.id, input);
  }

  @HandleCall('progress.buy-freeze')
  buyFreeze(request: CallRequest<'progress.buy-freeze'>) {
    const learnerId = request.actor.id;
    const stream = { name: `freezes-${learnerId}`, decider: freezePurchases, owner: learnerId };

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const { gems, freezes } = await this.levelOf(request.actor);
      const day = learnerDay(this.clock.now(), request.actor);
      await this.store.execute(stream, { learnerId, day, gems, held: freezes.held }, request);
      this.live.tell(learnerId, { type: 'quests' });
      return this.levelOf(request.actor);
    });
  }

  private async levelOf(actor: Actor): Promise<UserLevel> {
    const { id } = actor;
    const now = this.clock.now();
    const { xp, gems } = await this.ledger.balance(id);
    const { held } = streakOn(learnerDay(now, actor), await habitOf(this.db, id, now));
    return { ...levelOf(xp), gems, freezes: { held, ...FREEZES } };
  }
}
