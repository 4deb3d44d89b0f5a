import { ProgressReport, StudyTimeReport, type Caller } from '@academy/contracts';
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
    const modules = await this.course.modules(from);
    return all.flatMap((progress) => {
      const module = modules.get(progress.moduleId);
      return module ? recordOf(progress, module) : [];
    });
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
