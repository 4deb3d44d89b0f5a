import {
  BookmarkChange,
  invalid,
  ProgressReport,
  StudyTimeReport,
  type Caller,
  type User,
} from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course';
import { SlugParam } from '../http/input';
import { CurrentUser, From, type Asker } from '../sign-in/decorators';
import { recordOf, recordsOf } from './progress-record';

@Controller('api')
export class ProgressController {
  constructor(
    private readonly services: Services,
    private readonly course: Course,
  ) {}

  @Get('progress')
  async list(@From() from: Caller) {
    const all = await this.services.call('progress.list', from, null);
    return recordsOf(all, await this.course.modules(from));
  }

  @Post('progress')
  @HttpCode(200)
  async report(@Body() body: ProgressReport, @From() from: Asker) {
    const module = await this.course.open(body.moduleId, from);
    const input = { ...body, version: module.version };
    return recordOf(await this.services.call('progress.report', from, input), module);
  }

  @Post('study-time')
  @HttpCode(200)
  async reportTime(@Body() body: StudyTimeReport, @CurrentUser() user: User, @From() from: Asker) {
    await this.course.open(body.moduleId, from);
    // A report that had to wait may be from a sign-in that has ended since.
    const notBefore = body.endedSecondsAgo === undefined ? undefined : user.createdAt;
    return this.services.call('progress.report-time', from, { ...body, notBefore });
  }

  /** @summary Get where the learner stopped in a module */
  @Get('modules/:id/bookmark')
  async bookmark(@SlugParam('id') moduleId: string, @From() from: Asker) {
    await this.course.open(moduleId, from);
    return this.services.call('progress.read-bookmark', from, { moduleId });
  }

  /** @summary Keep the learner's section or video position in a module */
  @Put('modules/:id/bookmark')
  async moveBookmark(
    @SlugParam('id') moduleId: string,
    @Body() body: BookmarkChange,
    @From() from: Asker,
  ) {
    const { sections } = (await this.course.open(moduleId, from)).content;
    if (body.sectionId && !sections.some(({ id }) => id === body.sectionId)) {
      throw invalid({ sectionId: `"${body.sectionId}" is not a section of this module` });
    }
    return this.services.call('progress.move-bookmark', from, { ...body, moduleId });
  }

  @Get('stats')
  stats(@From() from: Caller) {
    return this.services.call('progress.stats', from, null);
  }
}
