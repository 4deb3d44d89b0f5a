import type { AcademyReport, InputOf } from '@academy/contracts';
import { addDays, Clock, localDay } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ActivityRepository } from './activity.repository';
import { CohortRepository } from './cohort.repository';
import { DropOffRepository } from './drop-off.repository';
import { QuestionRepository } from './question.repository';
import { RevenueRepository } from './revenue.repository';
import { toRevenueReport } from './revenue.view';

/** Reports read daily sums, never a row for each learner. */
@Injectable()
export class AnalyticsService {
  constructor(
    private readonly clock: Clock,
    private readonly revenue: RevenueRepository,
    private readonly cohorts: CohortRepository,
    private readonly activity: ActivityRepository,
    private readonly dropOff: DropOffRepository,
    private readonly questions: QuestionRepository,
  ) {}

  async getReport(input: InputOf<'admin.report'>): Promise<AcademyReport> {
    const first = this.firstDayOfLast(input.days);
    const days = Array.from({ length: input.days }, (_, index) => addDays(first, index));

    const revenue = input.sales ? await this.revenue.sumSince(first, input.sales) : [];
    const funnel = await this.cohorts.countFunnelSince(
      first,
      input.courseId,
      input.previewModuleIds,
    );
    const active = await this.activity.countSince(first, input.courseId);

    return {
      revenue: revenue.map((row) => toRevenueReport(row, days)),
      funnel,
      active: {
        total: active.total,
        days: days.map((day) => ({ day, learners: active.counts[day] ?? 0 })),
      },
      dropOff: await this.dropOff.listSince(first, input.moduleIds),
    };
  }

  listMissedQuestions(input: InputOf<'admin.missed-questions'>) {
    return this.questions.listMostMissed(this.firstDayOfLast(input.days), input.moduleIds);
  }

  private firstDayOfLast(days: number): string {
    return addDays(localDay(this.clock.now(), 'UTC'), 1 - days);
  }
}
