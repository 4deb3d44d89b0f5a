import { Module } from '@nestjs/common';
import { ActivityProjection } from './activity.projection';
import { ActivityRepository } from './activity.repository';
import { AnalyticsController } from './analytics.controller';
import { AnalyticsService } from './analytics.service';
import { CohortProjection } from './cohort.projection';
import { CohortRepository } from './cohort.repository';
import { DropOffProjection } from './drop-off.projection';
import { DropOffRepository } from './drop-off.repository';
import { QuestionProjection } from './question.projection';
import { QuestionRepository } from './question.repository';
import { RevenueProjection } from './revenue.projection';
import { RevenueRepository } from './revenue.repository';

/** The back office's reports, from daily sums. */
@Module({
  controllers: [AnalyticsController],
  providers: [
    ActivityProjection,
    ActivityRepository,
    AnalyticsService,
    CohortProjection,
    CohortRepository,
    DropOffProjection,
    DropOffRepository,
    QuestionProjection,
    QuestionRepository,
    RevenueProjection,
    RevenueRepository,
  ],
})
export class AnalyticsModule {}
