import {
  type Actor,
  BookmarkChange,
  invalid,
  ProgressReport,
  type RequestContext,
  StudyTimeReport,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course.service';
import { SlugParam } from '../http/input';
import { CurrentUser, Context, type Asker } from '../routing/context.decorator';
import { recordOf, recordsOf } from './progress.view';

@Controller('api')
export class ProgressController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
  ) {}

  @Get('progress')
  async list(@Context() context: RequestContext<Actor>) {
    const all = await this.services.call('progress.list', context, null);
    return recordsOf(all, await this.course.modules(context));
  }

  @Post('progress')
  @HttpCode(200)
  async report(@Body() body: ProgressReport, @Context() context: Asker) {
    const module = await this.course.open(body.moduleId, context);
    const input = { ...body, version: module.version };
    return recordOf(await this.services.call('progress.report', context, input), module);
  }

  @Post('study-time')
  @HttpCode(200)
  async reportTime(
    @Body() body: StudyTimeReport,
    @CurrentUser() user: User,
    @Context() context: Asker,
  ) {
    await this.course.open(body.moduleId, context);
    // A report that had to wait may be from a sign-in that has ended since.
    const notBefore = body.endedSecondsAgo === undefined ? undefined : user.createdAt;
    return this.services.call('progress.report-time', context, { ...body, notBefore });
  }

  /** @summary Get where the learner stopped in a module */
  @Get('modules/:id/bookmark')
  async bookmark(@SlugParam('id') moduleId: string, @Context() context: Asker) {
    await this.course.open(moduleId, context);
    return this.services.call('progress.read-bookmark', context, { moduleId });
  }

  /** @summary Keep the learner's section or video position in a module */
  @Put('modules/:id/bookmark')
  async moveBookmark(
    @SlugParam('id') moduleId: string,
    @Body() body: BookmarkChange,
    @Context() context: Asker,
  ) {
    const { sections } = (await this.course.open(moduleId, context)).content;
    if (body.sectionId && !sections.some(({ id }) => id === body.sectionId)) {
      throw invalid({ sectionId: `"${body.sectionId}" is not a section of this module` });
    }
    return this.services.call('progress.move-bookmark', context, { ...body, moduleId });
  }

  @Get('stats')
  stats(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.stats', context, null);
  }
}
