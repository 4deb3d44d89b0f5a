import type { PermittedCourses } from '@academy/contracts';
import { addDays, Clock, localDay, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { UsageRepository } from './usage.repository';

@Injectable()
export class UsageService {
  constructor(
    private readonly usage: UsageRepository,
    private readonly clock: Clock,
    private readonly settings: Settings,
  ) {}

  /** For so many days, up to today. */
  async getReport(dayCount: number, courses: PermittedCourses) {
    const today = localDay(this.clock.now(), 'UTC');
    const { totals, days } = await this.usage.countByDay(
      addDays(today, 1 - dayCount),
      today,
      courses,
    );

    const { LLM_MODEL, LLM_LEARNER_DAILY_LIMIT, LLM_ACADEMY_DAILY_LIMIT } = this.settings;
    return {
      model: LLM_MODEL ?? null,
      dailyLimits: { learner: LLM_LEARNER_DAILY_LIMIT, academy: LLM_ACADEMY_DAILY_LIMIT },
      totals,
      days,
    };
  }
}
