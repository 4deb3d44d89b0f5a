import { CourseFilter, type RequestContext } from '@academy/contracts';
import { Controller, Get, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { VisibleCourseService } from '../listings/visible-course.service';
import { ResourcesService } from '../resources/resources.service';
import { Authorize, Context } from '../routing';
import { SiteService } from './site.service';

/** A course that is not listed is shown only to its signed-in learners and staff. */
@Controller('api/site')
export class SiteController {
  constructor(
    private readonly courses: VisibleCourseService,
    private readonly site: SiteService,
    private readonly resources: ResourcesService,
  ) {}

  @Get()
  @Authorize('public')
  async read(@Query() { courseId }: CourseFilter, @Req() request: FastifyRequest) {
    return this.site.get(request, await this.courses.getOrDefault(request, courseId));
  }

  /** @operationId siteTexts */
  @Get('texts')
  @Authorize('public')
  async getTexts(
    @Query() { courseId }: CourseFilter,
    @Context() context: RequestContext,
    @Req() request: FastifyRequest,
  ) {
    return this.resources.getTexts(context, await this.courses.getOrDefault(request, courseId));
  }
}
