import {
  type Actor,
  type OwnershipProofs,
  type RequestContext,
  SearchQuery,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { Authorize, Context, CurrentProofs } from '../routing';

/** @tag Course */
@Controller('api/search')
export class SearchController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
  ) {}

  /**
   * @summary Search a course's lessons and tools
   * @operationId resourcesSearch
   */
  @Get()
  @Authorize('signed-in')
  async search(
    @Query() { q, courseId }: SearchQuery,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    const { course, confirmed } = await this.course.getVisibleCourse(courseId, context, proofs);
    const { id, status, access, extras } = course;
    return this.services.call('catalogue.search', confirmed, {
      q,
      course: { id, status, access, extras },
      lockedModuleIds: [...(await this.course.getLocks(course, confirmed)).keys()],
    });
  }
}
