import {
  ProgressReport,
  StudyTimeReport,
  type Caller,
  type ProgressRecord,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { Course } from '../course/course';
import { From } from '../sign-in/decorators';
import { recordOf } from './progress-record';

@Controller('api')
export class ProgressController {
  constructor(
    private readonly services: Services,
    private readonly course: Course,
  ) {}

  @Get('progress')
  async list(@From() from: Caller) {
    const all = await this.services.call('progress.list', from, null);
    const byModule = new Map(all.map((progress) => [progress.moduleId, progress]));

    const records: ProgressRecord[] = [];
    for (const module of (await this.course.modules(from)).values()) {
      const progress = byModule.get(module.id);
      if (progress) records.push(recordOf(progress, module));
    }
    return records;
  }

  @Post('progress')
  @HttpCode(200)
  async report(@Body() body: ProgressReport, @From() from: Caller) {
    const module = await this.course.open(body.moduleId, from);
    const input = { ...body, version: module.version };
    return recordOf(await this.services.call('progress.report', from, input), module);
  }

  @Post('study-time')
  @HttpCode(200)
  async reportTime(@Body() body: StudyTimeReport, @From() from: Caller) {
    await this.course.open(body.moduleId, from);
    return this.services.call('progress.report-time', from, body);
  }

  @Get('stats')
  stats(@From() from: Caller) {
    return this.services.call('progress.stats', from, null);
  }
}
