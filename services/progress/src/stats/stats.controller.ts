import type { Asked } from '@academy/contracts';
import { Answers, Clock, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { addDays, localDay } from '../days';
import { currentStreak, longestStreak } from '../streak/streak';
import { daysStudied } from '../streak/streak.projection';
import { secondsByDay } from '../study-time/study-time.projection';

const minutes = (seconds = 0) => Math.floor(seconds / 60);

@Controller()
export class StatsController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
  ) {}

  @Answers('progress.stats')
  async stats({ actor }: Asked<'progress.stats'>) {
    const today = localDay(this.clock.now(), actor.timeZone);
    const days = await daysStudied(this.db, actor.id);
    const seconds = await secondsByDay(this.db, actor.id);

    return {
      currentStreak: currentStreak(days, today),
      longestStreak: longestStreak(days),
      // The sum of the learner's ROI records, and there is no call that makes one.
      estimatedRoi: 0,
      totalStudyTime: minutes([...seconds.values()].reduce((sum, each) => sum + each, 0)),
      studyTimeToday: minutes(seconds.get(today)),
      week: [-6, -5, -4, -3, -2, -1, 0]
        .map((offset) => addDays(today, offset))
        .map((day) => ({ day, minutes: minutes(seconds.get(day)), studied: days.has(day) })),
    };
  }
}
