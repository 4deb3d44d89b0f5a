import type { Actor, Asked, UserLevel } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Answers, Clock, Database, Live, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { FREEZES, freezePurchases } from '../streak/freeze';
import { streakOn } from '../streak/streak';
import { habitOf } from '../streak/streak.projection';
import { Ledger } from './ledger';
import { levelOf } from './levels';

@Controller()
export class RewardsController {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly ledger: Ledger,
    private readonly clock: Clock,
    private readonly live: Live,
  ) {}

  @Answers('progress.level')
  level({ actor }: Asked<'progress.level'>) {
    return this.levelOf(actor);
  }

  @Answers('progress.level-of')
  async standing({ input }: Asked<'progress.level-of'>) {
    const { xp } = await this.ledger.balance(input.learnerId);
    return { xp, level: levelOf(xp).currentLevel };
  }

  @Answers('progress.ledger')
  page({ actor, input }: Asked<'progress.ledger'>) {
    return this.ledger.page(actor.id, input);
  }

  @Answers('progress.buy-freeze')
  buyFreeze(asked: Asked<'progress.buy-freeze'>) {
    const learnerId = asked.actor.id;
    const stream = { name: `freezes-${learnerId}`, decider: freezePurchases, owner: learnerId };

    return this.db.transaction(async () => {
      await this.db.lock(learnerId);
      const { gems, freezes } = await this.levelOf(asked.actor);
      const day = learnerDay(this.clock.now(), asked.actor);
      await this.store.execute(stream, { learnerId, day, gems, held: freezes.held }, asked);
      this.live.tell(learnerId, { type: 'quests' });
      return this.levelOf(asked.actor);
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
