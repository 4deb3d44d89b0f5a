import {
  type Actor,
  canSeeCourse,
  type CourseRef,
  isListed,
  ListingPaging,
  notFound,
  type OwnershipProofs,
  type RequestContext,
} from '@academy/contracts';
import { Controller, Get, Header, Param, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessService } from '../access/access.service';
import { CatalogueService, type CourseWithModules } from '../catalogue/catalogue.service';
import { readProofs } from '../http/buyer-cookie';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context, CurrentProofs, lookupContext } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';
import { ListingsService } from './listings.service';
import { MyCoursesService } from './my-courses.service';

/** @tag Course */
@Controller('api')
export class ListingsController {
  constructor(
    private readonly listings: ListingsService,
    private readonly myCourses: MyCoursesService,
    private readonly catalogue: CatalogueService,
    private readonly signIns: SignInService,
    private readonly access: AccessService,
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
    return this.toVisibleRef(course, request);
  }

  /** @summary Find the course that a module is in, also if the module is locked */
  @Get('courses/by-module/:id')
  @Authorize('public')
  async findByModule(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Req() request: FastifyRequest,
  ): Promise<CourseRef> {
    const { courses, modules } = await this.catalogue.get(lookupContext(request));
    const module = modules.get(moduleId);
    return this.toVisibleRef(module && courses.get(module.courseId), request);
  }

  /** @summary List the courses that the learner owns, teaches or has begun */
  @Get('my-courses')
  @Authorize('signed-in')
  listMine(@Context() context: RequestContext<Actor>, @CurrentProofs() proofs: OwnershipProofs) {
    return this.myCourses.list(context, proofs);
  }

  private async toVisibleRef(course: CourseWithModules | undefined, request: FastifyRequest) {
    if (!course || !(await this.canSee(course, request))) throw notFound('Course');
    return { courseId: course.id };
  }

  private async canSee(course: CourseWithModules, request: FastifyRequest): Promise<boolean> {
    if (isListed(course)) return true;
    const signIn = await this.signIns.authenticate(request);
    if (!signIn) return false;

    const context = { actor: signIn.actor, requestId: request.id };
    const proofs = readProofs(signIn.user, request);
    const { actor } = await this.access.recheckEnrolment(context, proofs, course);
    return canSeeCourse(actor, course);
  }
}
