import {
  type Actor,
  type CaseStudySummary,
  ifUnavailable,
  InCourse,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Param, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ParseSlugPipe } from '../http/param.pipe';
import { VisibleCourseService } from '../listings/visible-course.service';
import { Authorize, Context, lookupContext } from '../routing';
import { ResourcesService } from './resources.service';

/**
 * A course whose switch is off has none of that kind.
 * @tag Course
 */
@Controller('api')
export class ResourcesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly courses: VisibleCourseService,
    private readonly resources: ResourcesService,
  ) {}

  /** @operationId resourcesTools */
  @Get('ai-tools')
  @Authorize('signed-in')
  async listTools(@Query() { courseId }: InCourse, @Req() request: FastifyRequest) {
    return (await this.getResources(request, courseId)).tools;
  }

  /** @operationId resourcesCaseStudies */
  @Get('case-studies')
  @Authorize('signed-in')
  async listCaseStudies(
    @Query() { courseId }: InCourse,
    @Req() request: FastifyRequest,
  ): Promise<CaseStudySummary[]> {
    const { caseStudies } = await this.getResources(request, courseId);
    return caseStudies.map(({ content, ...summary }) => summary);
  }

  /** @operationId resourcesFeatured */
  @Get('featured-case-study')
  @Authorize('signed-in')
  async getFeaturedCaseStudy(@Query() query: InCourse, @Req() request: FastifyRequest) {
    return (await this.listCaseStudies(query, request)).find(({ featured }) => featured) ?? null;
  }

  /** @operationId resourcesCaseStudy */
  @Get('case-studies/:id')
  @Authorize('signed-in')
  async getCaseStudy(
    @Param('id', ParseSlugPipe) id: string,
    @Query() named: InCourse,
    @Context() context: RequestContext<Actor>,
    @Req() request: FastifyRequest,
  ) {
    // While `catalogue` is down, the course that the caller names may still be in memory.
    const { courseId } =
      (await this.services
        .call('catalogue.course-of-resource', context, { kind: 'case-study', id })
        .catch(ifUnavailable(null))) ?? named;
    const course = await this.courses.find(request, courseId);
    const resources = course && (await this.resources.get(course, context));

    const found = resources?.caseStudies.find((each) => each.id === id);
    if (!found) throw notFound('Case study');
    return found;
  }

  private async getResources(request: FastifyRequest, courseId: string) {
    return this.resources.get(await this.courses.get(request, courseId), lookupContext(request));
  }
}
