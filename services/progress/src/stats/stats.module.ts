import { Module } from '@nestjs/common';
import { AnalyticsModule } from '../analytics/analytics.module';
import { OutcomeModule } from '../outcomes/outcome.module';
import { StreakModule } from '../streak/streak.module';
import { StudyTimeModule } from '../study-time/study-time.module';
import { StatsController } from './stats.controller';
import { StatsService } from './stats.service';

@Module({
  imports: [AnalyticsModule, OutcomeModule, StreakModule, StudyTimeModule],
  controllers: [StatsController],
  providers: [StatsService],
})
export class StatsModule {}
