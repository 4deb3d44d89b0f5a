import type { Actor, Stats } from '@academy/contracts';
import { addDays, Clock, learnerDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { DailyActivityRepository } from '../analytics/daily-activity.repository';
import { OutcomeService } from '../outcomes/outcome.service';
import { netReturn } from '../outcomes/outcome.view';
import { StreakService } from '../streak/streak.service';
import { StudyTimeRepository } from '../study-time/study-time.repository';

const LAST_SEVEN_DAYS = [-6, -5, -4, -3, -2, -1, 0];

const toMinutes = (seconds = 0) => Math.floor(seconds / 60);

@Injectable()
export class StatsService {
  constructor(
    private readonly streaks: StreakService,
    private readonly studyTime: StudyTimeRepository,
    private readonly dailyActivity: DailyActivityRepository,
    private readonly outcomes: OutcomeService,
    private readonly clock: Clock,
  ) {}

  async get(actor: Actor, courseId: string): Promise<Stats> {
    const now = this.clock.now();
    const today = learnerDay(now, actor);
    const streak = await this.streaks.get(actor, now);
    const dailyTotals = await this.dailyActivity.listDailyTotals(actor.id, courseId);
    const secondsByDay = new Map(dailyTotals.map(({ day, seconds }) => [day, seconds]));
    const week = LAST_SEVEN_DAYS.map((offset) => addDays(today, offset));

    return {
      currentStreak: streak.current,
      longestStreak: streak.longest,
      estimatedRoi: netReturn(await this.outcomes.listRoiRecords(actor.id)),
      totalStudyTime: toMinutes(dailyTotals.reduce((sum, { seconds }) => sum + seconds, 0)),
      studyTimeToday: toMinutes(secondsByDay.get(today)),
      studyTimeTodayInAllCourses: toMinutes(await this.studyTime.sumSecondsOnDay(actor.id, today)),
      week: week.map((day) => ({
        day,
        minutes: toMinutes(secondsByDay.get(day)),
        studied: streak.studied.has(day),
        frozen: streak.frozen.has(day),
      })),
    };
  }
}
