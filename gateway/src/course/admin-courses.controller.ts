import {
  type Actor,
  CourseCopyInput,
  CourseInput,
  CourseOrder,
  MAX_COURSE_BODY_MEGABYTES,
  NewCourse,
  type PricedCourse,
  type PricedListedCourse,
  type RequestContext,
  unavailable,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { withoutCancellation } from '../files/without-cancellation';
import { ParseSlugPipe } from '../http/param.pipe';
import { CoursePricesService } from '../offer/course-prices.service';
import {
  Audited,
  Authorize,
  Context,
  hasPermission,
  isPermittedIn,
  JsonBody,
  requirePermissionIn,
} from '../routing';

/** @tag Admin: content */
@Controller('api/admin')
export class AdminCoursesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly prices: CoursePricesService,
  ) {}

  @Get('courses')
  @Authorize('courses:read', 'per-course')
  async list(@Context() context: RequestContext<Actor>): Promise<PricedListedCourse[]> {
    const courses = await this.services.call('catalogue.list-courses', context, null);
    const withPrice = await this.prices.loadPricer(context);
    return courses
      .filter(({ id }) => isPermittedIn(id, context.actor, 'courses:read'))
      .map(withPrice);
  }

  @Post('courses')
  @Authorize('courses:manage')
  @Audited()
  @JsonBody({ megabytes: MAX_COURSE_BODY_MEGABYTES, authorizeFirst: true })
  create(@Body() body: NewCourse, @Context() context: RequestContext<Actor>) {
    return this.prices.createCourse(body, context);
  }

  /** It has the assessment's answer keys, so it is only for those who may read the modules. */
  @Get('courses/:id')
  @Authorize('modules:read', 'per-course')
  async read(
    @Param('id', ParseSlugPipe) courseId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<PricedCourse> {
    requirePermissionIn(courseId, context.actor, 'modules:read');
    const withPrice = await this.prices.loadPricer(context);
    return withPrice(await this.services.call('catalogue.read-course', context, { courseId }));
  }

  @Put('courses/:id')
  @Authorize('courses:write', 'per-course')
  @Audited()
  @JsonBody({ megabytes: MAX_COURSE_BODY_MEGABYTES, authorizeFirst: true })
  async edit(
    @Param('id', ParseSlugPipe) courseId: string,
    @Body() changes: CourseInput,
    @Context() context: RequestContext<Actor>,
  ): Promise<PricedCourse> {
    requirePermissionIn(courseId, context.actor, 'courses:write');
    const mayManage = hasPermission(context.actor, 'courses:manage');
    const course = await this.catalogue.invalidateAfter(
      this.services.call('catalogue.edit-course', context, { courseId, changes, mayManage }),
    );
    return (await this.prices.loadPricer(context))(course);
  }

  /** @summary Copy a course, as a draft */
  @Post('courses/:id/copy')
  @Authorize('courses:manage')
  @Audited()
  async copy(
    @Param('id', ParseSlugPipe) courseId: string,
    @Body() body: CourseCopyInput,
    @Context() context: RequestContext<Actor>,
  ): Promise<PricedCourse> {
    const input = { ...body, courseId };
    const copy = await this.catalogue.invalidateAfter(
      this.services.stream('catalogue.copy-course', context, input, withoutCancellation()),
    );
    if (!copy) throw unavailable();
    return (await this.prices.loadPricer(context))(copy);
  }

  /** @summary Delete a draft course, with its modules and resources */
  @Delete('courses/:id')
  @Authorize('courses:manage')
  @Audited()
  @HttpCode(204)
  async delete(
    @Param('id', ParseSlugPipe) courseId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.catalogue.invalidateAfter(
      this.services.call('catalogue.delete-course', context, { courseId }),
    );
  }

  /** @summary Put the courses in order */
  @Put('course-order')
  @Authorize('courses:manage')
  @Audited()
  @HttpCode(204)
  async reorder(@Body() body: CourseOrder, @Context() context: RequestContext<Actor>) {
    await this.catalogue.invalidateAfter(
      this.services.call('catalogue.order-courses', context, body),
    );
  }
}
