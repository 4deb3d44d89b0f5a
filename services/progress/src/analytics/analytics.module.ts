import { Module } from '@nestjs/common';
import { AssessmentModule } from '../assessment/assessment.module';
import { OutcomeModule } from '../outcomes/outcome.module';
import { OutlineModule } from '../outlines/outline.module';
import { AnalyticsController } from './analytics.controller';
import { AnalyticsService } from './analytics.service';
import { DailyActivityProjection } from './daily-activity.projection';
import { DailyActivityRepository } from './daily-activity.repository';

@Module({
  imports: [AssessmentModule, OutcomeModule, OutlineModule],
  controllers: [AnalyticsController],
  providers: [AnalyticsService, DailyActivityRepository, DailyActivityProjection],
  exports: [DailyActivityRepository],
})
export class AnalyticsModule {}
