import {
  type Actor,
  MAIN_COURSE_ID,
  MetricChange,
  MetricInput,
  type OwnershipProofs,
  Period,
  type RequestContext,
  RoiChange,
  RoiInput,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { findVisibleModule } from '../catalogue/find-visible';
import { CourseService } from '../course/course.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';

/** @tag Progress */
@Controller('api')
export class AnalyticsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly course: CourseService,
  ) {}

  @Get('analytics')
  @Authorize('signed-in')
  async read(
    @Query() { days, courseId }: Period,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.requireVisible(courseId, context, proofs);
    const assessedIn = { courseId, courseVersion: version };
    return this.services.call('progress.analytics', context, { courseId, days, assessedIn });
  }

  /** @operationId analyticsLearning */
  @Get('analytics/learning')
  @Authorize('signed-in')
  async getLearning(
    @Query() period: Period,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.course.requireVisibleUnlessMain(period.courseId, context, proofs);
    return (await this.services.call('progress.analytics', context, period)).learning;
  }

  /** @operationId analyticsSkills */
  @Get('skill-assessments')
  @Authorize('signed-in')
  async listSkills(
    @Query() period: Period,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    return (await this.read(period, context, proofs)).skills;
  }

  /** @operationId analyticsMetrics */
  @Get('business-impact')
  @Authorize('signed-in')
  async listMetrics(@Context() context: RequestContext<Actor>) {
    return (await this.readOutcomes(context)).metrics;
  }

  @Post('business-impact')
  @Authorize('signed-in')
  async addMetric(@Body() metric: MetricInput, @Context() context: RequestContext<Actor>) {
    const publishedIds = await this.listPublishedIds(metric, context);
    return this.services.call('progress.add-metric', context, { metric, publishedIds });
  }

  @Put('business-impact/:id')
  @Authorize('signed-in')
  async changeMetric(
    @Param('id', ParseUuidPipe) id: string,
    @Body() changes: MetricChange,
    @Context() context: RequestContext<Actor>,
  ) {
    const publishedIds = await this.listPublishedIds(changes, context);
    return this.services.call('progress.change-metric', context, { id, changes, publishedIds });
  }

  @Delete('business-impact/:id')
  @Authorize('signed-in')
  @HttpCode(204)
  async deleteMetric(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('progress.delete-metric', context, { id });
  }

  /** @operationId analyticsRoi */
  @Get('roi-calculations')
  @Authorize('signed-in')
  async listRoi(@Context() context: RequestContext<Actor>) {
    return (await this.readOutcomes(context)).roi;
  }

  @Post('roi-calculations')
  @Authorize('signed-in')
  addRoi(@Body() body: RoiInput, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.add-roi', context, body);
  }

  @Put('roi-calculations/:id')
  @Authorize('signed-in')
  changeRoi(
    @Param('id', ParseUuidPipe) id: string,
    @Body() body: RoiChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.change-roi', context, { ...body, id });
  }

  @Delete('roi-calculations/:id')
  @Authorize('signed-in')
  @HttpCode(204)
  async deleteRoi(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('progress.delete-roi', context, { id });
  }

  /** Metrics and ROI records are the learner's own, and the same in every course. */
  private readOutcomes(context: RequestContext<Actor>) {
    return this.services.call('progress.analytics', context, { courseId: MAIN_COURSE_ID });
  }

  private async listPublishedIds(
    { attributedModules = [] }: MetricChange,
    context: RequestContext<Actor>,
  ): Promise<string[]> {
    const catalogue = await this.catalogue.get(context);
    return attributedModules.filter((id) => findVisibleModule(catalogue, context.actor, id));
  }
}
