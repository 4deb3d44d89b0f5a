import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AnalyticsService } from './analytics.service';

@Controller()
export class AnalyticsController {
  constructor(private readonly analytics: AnalyticsService) {}

  @HandleCall('admin.report')
  getReport({ input }: CallRequest<'admin.report'>) {
    return this.analytics.getReport(input);
  }

  @HandleCall('admin.missed-questions')
  listMissedQuestions({ input }: CallRequest<'admin.missed-questions'>) {
    return this.analytics.listMissedQuestions(input);
  }
}
