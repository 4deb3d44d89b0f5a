import {
  type Actor,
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
import { CourseService } from '../course/course.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs } from '../routing';

/** @tag Progress */
@Controller('api')
export class AnalyticsController {
  constructor(
    private readonly services: ServiceClient,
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
    return this.services.call('progress.analytics', context, { days, assessedIn });
  }

  /** @operationId analyticsLearning */
  @Get('analytics/learning')
  @Authorize('signed-in')
  async getLearning(@Query() { days }: Period, @Context() context: RequestContext<Actor>) {
    return (await this.services.call('progress.analytics', context, { days })).learning;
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
    return (await this.services.call('progress.analytics', context, {})).metrics;
  }

  @Post('business-impact')
  @Authorize('signed-in')
  async addMetric(@Body() metric: MetricInput, @Context() context: RequestContext<Actor>) {
    const publishedIds = [...(await this.course.getPendingOutlines(context)).keys()];
    return this.services.call('progress.add-metric', context, { metric, publishedIds });
  }

  @Put('business-impact/:id')
  @Authorize('signed-in')
  async changeMetric(
    @Param('id', ParseUuidPipe) id: string,
    @Body() changes: MetricChange,
    @Context() context: RequestContext<Actor>,
  ) {
    const publishedIds = [...(await this.course.getPendingOutlines(context)).keys()];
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
    return (await this.services.call('progress.analytics', context, {})).roi;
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
}
