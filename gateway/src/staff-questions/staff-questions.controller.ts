import {
  type Account,
  type Actor,
  InCourse,
  type OwnershipProofs,
  RepliesRead,
  type RequestContext,
  StaffQuestionInput,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Post, Put, Query } from '@nestjs/common';
import { CourseService } from '../course/course.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { findOnboardingAnswers } from '../progress/path-input';
import { Authorize, Context, CurrentProofs, CurrentUser } from '../routing';

/** @tag Mentor */
@Controller('api/ai-mentor/staff-questions')
export class StaffQuestionsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly courses: CourseService,
    private readonly limits: RateLimitService,
  ) {}

  /** @summary List your questions to the course's staff */
  @Get()
  @Authorize('signed-in')
  list(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.list-staff-questions', context, query);
  }

  /** @summary Ask the instructor */
  @Post()
  @Authorize('signed-in')
  @HttpCode(200)
  async send(
    @Body() { courseId, ...input }: StaffQuestionInput,
    @CurrentUser() user: Account,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
  ) {
    await this.limits.consume('staffQuestionsByUser', user.id);
    const { course, confirmed } = await this.courses.getVisibleCourse(courseId, context, proofs);
    const answers = await findOnboardingAnswers(this.services, course, confirmed);
    const names = [user, answers].flatMap((each) => [each?.firstName, each?.lastName]);

    return this.services.call('mentor.send-staff-question', confirmed, {
      ...input,
      course: { id: course.id, status: course.status, access: course.access },
      asker: {
        names: names.filter((name) => typeof name === 'string'),
        firm: answers?.businessName ?? null,
      },
    });
  }

  /** @summary Mark the staff's replies as read */
  @Put(':id/read')
  @Authorize('signed-in')
  @HttpCode(204)
  async markRead(
    @Param('id', ParseUuidPipe) id: string,
    @Body() { count }: RepliesRead,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('mentor.mark-replies-read', context, { id, count });
  }

  /** @summary Withdraw a question, or delete one that was answered */
  @Delete(':id')
  @Authorize('signed-in')
  @HttpCode(204)
  async withdraw(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('mentor.withdraw-staff-question', context, { id });
  }
}
