import { Module } from '@nestjs/common';
import { AssessmentModule } from '../assessment/assessment.module';
import { OutcomeModule } from '../outcomes/outcome.module';
import { AnalyticsController } from './analytics.controller';
import { AnalyticsService } from './analytics.service';
import { DailyActivityProjection } from './daily-activity.projection';
import { DailyActivityRepository } from './daily-activity.repository';

@Module({
  imports: [AssessmentModule, OutcomeModule],
  controllers: [AnalyticsController],
  providers: [AnalyticsService, DailyActivityRepository, DailyActivityProjection],
})
export class AnalyticsModule {}
