import {
  type Account,
  type Actor,
  BookmarkChange,
  InCourse,
  type OwnershipProofs,
  ProgressReport,
  type RequestContext,
  StudyTimeReport,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, CurrentUser } from '../routing';
import { toProgressRecord, toProgressRecords } from './progress.view';

@Controller('api')
export class ProgressController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
  ) {}

  @Get('progress')
  @Authorize('signed-in')
  async list(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { modules } = await this.course.requireVisible(courseId, context, proofs);
    const progress = await this.services.call('progress.list', context, null);
    return toProgressRecords(progress, modules);
  }

  @Post('progress')
  @Authorize('signed-in')
  @HttpCode(200)
  async report(
    @Body() body: ProgressReport,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const module = await this.course.getAccessibleOutline(body.moduleId, context, proofs);
    const input = { ...body, ...(await this.course.toStudyRef(module, context)) };
    return toProgressRecord(
      await this.services.call('progress.save-progress', context, input),
      module,
    );
  }

  @Post('study-time')
  @Authorize('signed-in')
  @HttpCode(200)
  async reportTime(
    @Body() body: StudyTimeReport,
    @CurrentUser() user: Account,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { courseId } = await this.course.getAccessibleOutline(body.moduleId, context, proofs);
    const input = { ...body, courseId, accountCreatedAt: user.createdAt };
    return this.services.call('progress.report-time', context, input);
  }

  /**
   * @summary Get where the learner stopped in a module
   * @operationId progressBookmark
   */
  @Get('modules/:id/bookmark')
  @Authorize('signed-in')
  async getBookmark(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.read-bookmark', context, { moduleId });
  }

  /** @summary Keep the learner's section or video position in a module */
  @Put('modules/:id/bookmark')
  @Authorize('signed-in')
  async moveBookmark(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Body() body: BookmarkChange,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { version } = await this.course.getAccessibleOutline(moduleId, context, proofs);
    return this.services.call('progress.move-bookmark', context, { ...body, moduleId, version });
  }

  /** @operationId progressStats */
  @Get('stats')
  @Authorize('signed-in')
  async getStats(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.course.requireVisibleUnlessMain(courseId, context, proofs);
    return this.services.call('progress.stats', context, { courseId });
  }
}
