import { type Actor, CourseInput, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Param, Post, Put } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, isPermittedIn, requirePermissionIn } from '../routing';

/** @tag Admin: content */
@Controller('api/admin/courses')
export class AdminCoursesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  @Get()
  @Authorize('courses:read', 'per-course')
  async list(@Context() context: RequestContext<Actor>) {
    const courses = await this.services.call('catalogue.list-courses', context, null);
    return courses.filter(({ id }) => isPermittedIn(id, context.actor, 'courses:read'));
  }

  @Post()
  @Authorize('courses:manage')
  @Audited()
  create(@Body() body: CourseInput, @Context() context: RequestContext<Actor>) {
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.create-course', context, body),
    );
  }

  @Get(':id')
  @Authorize('courses:read', 'per-course')
  read(@Param('id', ParseSlugPipe) courseId: string, @Context() context: RequestContext<Actor>) {
    requirePermissionIn(courseId, context.actor, 'courses:read');
    return this.services.call('catalogue.read-course', context, { courseId });
  }

  @Put(':id')
  @Authorize('courses:write', 'per-course')
  @Audited()
  edit(
    @Param('id', ParseSlugPipe) courseId: string,
    @Body() changes: CourseInput,
    @Context() context: RequestContext<Actor>,
  ) {
    requirePermissionIn(courseId, context.actor, 'courses:write');
    return this.catalogue.invalidateAfter(
      this.services.call('catalogue.edit-course', context, { courseId, changes }),
    );
  }
}
