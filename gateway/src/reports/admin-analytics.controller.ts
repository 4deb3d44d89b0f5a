import { type Actor, ReportQuery, type RequestContext, UsagePeriod } from '@academy/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { Authorize, Context } from '../routing';
import { ReportsService } from './reports.service';

@Controller('api/admin/analytics')
export class AdminAnalyticsController {
  constructor(private readonly reports: ReportsService) {}

  /**
   * It is about the main course, unless `courseId` names another or is `all`.
   * @operationId adminAnalyticsReport
   */
  @Get()
  @Authorize('reports:read', 'per-course')
  getReport(@Query() query: ReportQuery, @Context() context: RequestContext<Actor>) {
    return this.reports.getReport(query, context);
  }

  /**
   * Only questions that the published course still has, as those are the ones to mend.
   * @operationId adminAnalyticsMissed
   */
  @Get('missed-questions')
  @Authorize('reports:read', 'per-course')
  listMissedQuestions(@Query() query: UsagePeriod, @Context() context: RequestContext<Actor>) {
    return this.reports.listMissedQuestions(query, context);
  }
}
