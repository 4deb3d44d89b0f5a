import {
  type Actor,
  type OwnershipProofs,
  type RequestContext,
  SearchQuery,
} from '@academy/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { Authorize, Context, CurrentProofs } from '../routing';
import { SearchService } from './search.service';

/** @tag Course */
@Controller('api/search')
export class SearchController {
  constructor(
    private readonly searches: SearchService,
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
    return this.searches.search(q, course, confirmed);
  }
}
