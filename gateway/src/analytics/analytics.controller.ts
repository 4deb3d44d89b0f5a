import {
  type Actor,
  invalid,
  MetricChange,
  MetricInput,
  Period,
  type RequestContext,
  RoiChange,
  RoiInput,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import { Course } from '../course/course.service';
import { UuidParam } from '../http/input';
import { Context } from '../routing/context.decorator';

/** @tag progress */
@Controller('api')
export class AnalyticsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
  ) {}

  @Get('analytics')
  read(@Query() period: Period, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.analytics', context, period);
  }

  @Get('analytics/learning')
  async learning(@Query() period: Period, @Context() context: RequestContext<Actor>) {
    return (await this.read(period, context)).learning;
  }

  @Get('skill-assessments')
  async skills(@Query() period: Period, @Context() context: RequestContext<Actor>) {
    return (await this.read(period, context)).skills;
  }

  @Get('business-impact')
  async metrics(@Context() context: RequestContext<Actor>) {
    return (await this.read({}, context)).metrics;
  }

  @Post('business-impact')
  async addMetric(@Body() body: MetricInput, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.add-metric', context, await this.checked(body, context));
  }

  @Put('business-impact/:id')
  async changeMetric(
    @UuidParam('id') id: string,
    @Body() body: MetricChange,
    @Context() context: RequestContext<Actor>,
  ) {
    const changes = await this.checked(body, context);
    return this.services.call('progress.change-metric', context, { ...changes, id });
  }

  @Delete('business-impact/:id')
  @HttpCode(204)
  async deleteMetric(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.delete-metric', context, { id });
  }

  @Get('roi-calculations')
  async roi(@Context() context: RequestContext<Actor>) {
    return (await this.read({}, context)).roi;
  }

  @Post('roi-calculations')
  addRoi(@Body() body: RoiInput, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.add-roi', context, body);
  }

  @Put('roi-calculations/:id')
  changeRoi(
    @UuidParam('id') id: string,
    @Body() body: RoiChange,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.change-roi', context, { ...body, id });
  }

  @Delete('roi-calculations/:id')
  @HttpCode(204)
  async deleteRoi(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('progress.delete-roi', context, { id });
  }

  private async checked<Metric extends MetricChange>(
    metric: Metric,
    context: RequestContext<Actor>,
  ) {
    const modules = await this.course.modules(context);
    const stranger = metric.attributedModules?.find((id) => !modules.has(id));
    if (stranger) throw invalid({ attributedModules: `"${stranger}" is not in the course` });
    return metric;
  }
}
