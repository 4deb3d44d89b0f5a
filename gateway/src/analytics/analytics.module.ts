import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { AdminMetricsController } from './admin-metrics.controller';
import { AnalyticsController } from './analytics.controller';

@Module({
  imports: [CourseModule],
  controllers: [AnalyticsController, AdminMetricsController],
})
export class AnalyticsModule {}
