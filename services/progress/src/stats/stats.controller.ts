import type { CallRequest } from '@academy/contracts';
import { addDays, HandleCall, Clock, Database, learnerDay } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { netReturn } from '../outcomes/outcome.view';
import { Outcomes } from '../outcomes/outcome.service';
import { streakOn } from '../streak/streak.decider';
import { habitOf } from '../streak/streak.projection';
import { secondsByDay } from '../study-time/study-time.projection';

const minutes = (seconds = 0) => Math.floor(seconds / 60);

@Controller()
export class StatsController {
  constructor(
    private readonly db: Database,
    private readonly outcomes: Outcomes,
    private readonly clock: Clock,
  ) {}

  @HandleCall('progress.stats')
  async stats({ actor }: CallRequest<'progress.stats'>) {
    const today = learnerDay(this.clock.now(), actor);
    const habit = await habitOf(this.db, actor.id, this.clock.now());
    const { current, longest, frozen } = streakOn(today, habit);
    const seconds = await secondsByDay(this.db, actor.id);

    return {
      currentStreak: current,
      longestStreak: longest,
      estimatedRoi: netReturn(await this.outcomes.all('roi', actor.id)),
      totalStudyTime: minutes([...seconds.values()].reduce((sum, each) => sum + each, 0)),
      studyTimeToday: minutes(seconds.get(today)),
      week: [-6, -5, -4, -3, -2, -1, 0]
        .map((offset) => addDays(today, offset))
        .map((day) => ({
          day,
          minutes: minutes(seconds.get(day)),
          studied: habit.studied.has(day),
          frozen: frozen.has(day),
        })),
    };
  }
}
