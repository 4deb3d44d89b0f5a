import {
  invalid,
  MetricChange,
  MetricInput,
  Period,
  RoiChange,
  RoiInput,
  type Caller,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Query } from '@nestjs/common';
import { Course } from '../course/course';
import { UuidParam } from '../http/input';
import { From } from '../sign-in/decorators';

@Controller('api')
export class AnalyticsController {
  constructor(
    private readonly services: Services,
    private readonly course: Course,
  ) {}

  @Get('analytics')
  read(@Query() period: Period, @From() from: Caller) {
    return this.services.call('progress.analytics', from, period);
  }

  @Get('analytics/learning')
  async learning(@Query() period: Period, @From() from: Caller) {
    return (await this.read(period, from)).learning;
  }

  @Get('skill-assessments')
  async skills(@Query() period: Period, @From() from: Caller) {
    return (await this.read(period, from)).skills;
  }

  @Get('business-impact')
  async metrics(@From() from: Caller) {
    return (await this.read({}, from)).metrics;
  }

  @Post('business-impact')
  async addMetric(@Body() body: MetricInput, @From() from: Caller) {
    return this.services.call('progress.add-metric', from, await this.checked(body, from));
  }

  @Put('business-impact/:id')
  async changeMetric(
    @UuidParam('id') id: string,
    @Body() body: MetricChange,
    @From() from: Caller,
  ) {
    const changes = await this.checked(body, from);
    return this.services.call('progress.change-metric', from, { ...changes, id });
  }

  @Delete('business-impact/:id')
  @HttpCode(204)
  async deleteMetric(@UuidParam('id') id: string, @From() from: Caller) {
    await this.services.call('progress.delete-metric', from, { id });
  }

  @Get('roi-calculations')
  async roi(@From() from: Caller) {
    return (await this.read({}, from)).roi;
  }

  @Post('roi-calculations')
  addRoi(@Body() body: RoiInput, @From() from: Caller) {
    return this.services.call('progress.add-roi', from, body);
  }

  @Put('roi-calculations/:id')
  changeRoi(@UuidParam('id') id: string, @Body() body: RoiChange, @From() from: Caller) {
    return this.services.call('progress.change-roi', from, { ...body, id });
  }

  @Delete('roi-calculations/:id')
  @HttpCode(204)
  async deleteRoi(@UuidParam('id') id: string, @From() from: Caller) {
    await this.services.call('progress.delete-roi', from, { id });
  }

  private async checked<Metric extends MetricChange>(metric: Metric, from: Caller) {
    const modules = await this.course.modules(from);
    const stranger = metric.attributedModules?.find((id) => !modules.has(id));
    if (stranger) throw invalid({ attributedModules: `"${stranger}" is not in the course` });
    return metric;
  }
}
