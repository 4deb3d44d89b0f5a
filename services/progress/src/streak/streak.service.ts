import type { Actor, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { calculateStreak, streakDayStream, type Streak } from './streak.decider';
import { StreakRepository, type LearnerDay } from './streak.repository';

@Injectable()
export class StreakService {
  constructor(
    private readonly store: EventStore,
    private readonly repository: StreakRepository,
    private readonly live: LiveUpdatesService,
  ) {}

  async get(actor: Actor, now: Date): Promise<Streak> {
    return calculateStreak(learnerDay(now, actor), await this.repository.getHistory(actor.id, now));
  }

  async countDay(
    { learnerId, day }: LearnerDay,
    studiedAt: Date,
    context: RequestContext,
  ): Promise<void> {
    const history = await this.repository.getHistory(learnerId, studiedAt);
    const stream = streakDayStream(learnerId, day);
    const { events } = await this.store.execute(stream, { learnerId, day, history }, context);
    for (const { data } of events) {
      this.live.notify(learnerId, { type: 'streak', currentStreak: data.streak });
    }
  }
}
