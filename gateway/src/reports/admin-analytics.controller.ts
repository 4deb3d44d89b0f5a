import { type Actor, type RequestContext, UsagePeriod } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { Authorize, Context } from '../routing';
import { ReportsService } from './reports.service';

@Controller('api/admin/analytics')
export class AdminAnalyticsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
    private readonly reports: ReportsService,
  ) {}

  /** @operationId adminAnalyticsReport */
  @Get()
  @Authorize('reports:read')
  async getReport(@Query() { days }: UsagePeriod, @Context() context: RequestContext<Actor>) {
    const modules = [...(await this.course.getPendingOutlines(context)).values()];
    const previewModuleIds = modules.filter(({ preview }) => preview).map(({ id }) => id);
    return this.services.call('admin.report', context, { days, previewModuleIds });
  }

  /**
   * Only questions that the published course still has, as those are the ones to mend.
   * @operationId adminAnalyticsMissed
   */
  @Get('missed-questions')
  @Authorize('reports:read')
  listMissedQuestions(@Query() { days }: UsagePeriod, @Context() context: RequestContext<Actor>) {
    return this.reports.listMissedQuestions(days, context);
  }
}
