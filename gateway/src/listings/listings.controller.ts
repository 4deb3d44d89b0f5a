import {
  type Actor,
  type CourseRef,
  ListingPaging,
  notFound,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { Controller, Get, Header, Param, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, lookupContext } from '../routing';
import { ListingsService } from './listings.service';
import { MyCoursesService } from './my-courses.service';
import { VisibleCourseService } from './visible-course.service';

/** @tag Course */
@Controller('api')
export class ListingsController {
  constructor(
    private readonly listings: ListingsService,
    private readonly myCourses: MyCoursesService,
    private readonly catalogue: CatalogueService,
    private readonly visibleCourses: VisibleCourseService,
  ) {}

  /**
   * @summary List the courses in the catalogue
   * @answers CourseListings
   */
  @Get('courses')
  @Authorize('public')
  @Header('content-type', 'application/json; charset=utf-8')
  async list(
    @Query() paging: ListingPaging,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { json, total } = await this.listings.getPage(paging, context);
    reply.header('x-total-count', total);
    return json;
  }

  /** @summary Find the course whose sales page is `/c/{slug}` */
  @Get('courses/by-slug/:slug')
  @Authorize('public')
  async findBySlug(
    @Param('slug', ParseSlugPipe) slug: string,
    @Req() request: FastifyRequest,
  ): Promise<CourseRef> {
    const course = await this.listings.findBySlug(slug, lookupContext(request));
    return this.toVisibleRef(course?.id, request);
  }

  /** @summary Find the course that a module is in, also if the module is locked */
  @Get('courses/by-module/:id')
  @Authorize('public')
  async findByModule(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Req() request: FastifyRequest,
  ): Promise<CourseRef> {
    const { modules } = await this.catalogue.get(lookupContext(request));
    return this.toVisibleRef(modules.get(moduleId)?.courseId, request);
  }

  /** @summary List the courses that the learner owns, teaches or has begun */
  @Get('my-courses')
  @Authorize('signed-in')
  listMine(@Context() context: RequestContext<Actor>, @CurrentProofs() proofs: OwnershipProofs) {
    return this.myCourses.list(context, proofs);
  }

  private async toVisibleRef(courseId: string | undefined, request: FastifyRequest) {
    if (courseId === undefined) throw notFound('Course');
    await this.visibleCourses.get(request, courseId);
    return { courseId };
  }
}
