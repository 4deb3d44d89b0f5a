import { Module } from '@nestjs/common';
import { CourseModule } from '../course/course.module';
import { AdminAnalyticsController } from './admin-analytics.controller';
import { ReportsService } from './reports.service';

@Module({
  imports: [CourseModule],
  controllers: [AdminAnalyticsController],
  providers: [ReportsService],
})
export class ReportsModule {}
