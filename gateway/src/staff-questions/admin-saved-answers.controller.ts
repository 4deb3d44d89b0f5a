import {
  type Actor,
  InCourse,
  invalid,
  NewSavedAnswer,
  type RequestContext,
  type SavedAnswer,
  SavedAnswerEdit,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, listPermittedCourses, requirePermissionIn } from '../routing';

/** @tag Admin: questions */
@Controller('api/admin/mentor/saved-answers')
export class AdminSavedAnswersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  /** @summary List a course's saved answers */
  @Get()
  @Authorize('mentor:read', 'per-course')
  list(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(query.courseId, context.actor, 'mentor:read');
    return this.services.call('mentor.list-saved-answers', context, query);
  }

  /** @summary Save an answer for the mentor */
  @Post()
  @Authorize('mentor:write', 'per-course')
  @Audited()
  async create(@Body() body: NewSavedAnswer, @Context() context: RequestContext<Actor>) {
    await this.requireWritable(body, context);
    return this.services.call('mentor.create-saved-answer', context, body);
  }

  /** @summary Edit a saved answer */
  @Put(':id')
  @Authorize('mentor:write', 'per-course')
  @Audited()
  async edit(
    @Param('id', ParseUuidPipe) id: string,
    @Body() body: SavedAnswerEdit,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.requireWritable(body, context);
    return this.services.call('mentor.edit-saved-answer', context, { ...body, id });
  }

  /** @summary Delete a saved answer */
  @Delete(':id')
  @Authorize('mentor:write', 'per-course')
  @Audited()
  @HttpCode(204)
  async delete(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    const permitted = listPermittedCourses(context.actor, 'mentor:write');
    await this.services.call('mentor.delete-saved-answer', context, { id, permitted });
  }

  private async requireWritable(
    { courseId, moduleId }: InCourse & Partial<Pick<SavedAnswer, 'moduleId'>>,
    context: RequestContext<Actor>,
  ): Promise<void> {
    requirePermissionIn(courseId, context.actor, 'mentor:write');
    const { modules } = await this.catalogue.getCourse(courseId, context);
    if (moduleId && !modules.has(moduleId)) {
      throw invalid({ moduleId: 'Must be a published module of this course' });
    }
  }
}
