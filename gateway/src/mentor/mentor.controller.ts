import {
  type Account,
  type Actor,
  ChatInput,
  InCourse,
  type OwnershipProofs,
  RatingInput,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import {
  Body,
  Controller,
  Delete,
  Get,
  HttpCode,
  Param,
  Post,
  Put,
  Query,
  Res,
} from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentProofs, CurrentUser } from '../routing';
import { AcademyFactsService } from './academy-facts.service';
import { MentorService } from './mentor.service';
import { streamAnswer } from './stream-answer';

@Controller('api/ai-mentor')
export class MentorController {
  constructor(
    private readonly services: ServiceClient,
    private readonly limits: RateLimitService,
    private readonly mentor: MentorService,
    private readonly academyFacts: AcademyFactsService,
  ) {}

  /**
   * @answers ChatAnswer
   * @streams ChatPart
   * @summary Ask the mentor
   */
  @Post('chat')
  @Authorize('signed-in')
  @HttpCode(200)
  async chat(
    @Body() body: ChatInput,
    @CurrentUser() user: Account,
    @Context() context: RequestContext<Actor>,
    @CurrentProofs() proofs: OwnershipProofs,
    @Res() reply: FastifyReply,
  ) {
    await this.limits.consume('questionsByUser', user.id);
    const { course, confirmed } = await this.mentor.findCourse(body, context, proofs);
    const asked = { question: body.message, courseId: course.id };
    const [question, academy] = await Promise.all([
      this.mentor.gatherFacts(body, course, user, confirmed),
      this.academyFacts.gather(asked, user, confirmed, reply.request),
    ]);
    await streamAnswer(reply, (streaming) =>
      this.services.stream('mentor.ask', confirmed, { ...question, academy }, streaming),
    );
  }

  /** @operationId mentorMessages */
  @Get('messages')
  @Authorize('signed-in')
  listMessages(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.messages', context, query);
  }

  /** @summary Clear the conversation */
  @Delete('messages')
  @Authorize('signed-in')
  @HttpCode(204)
  async clear(@Query() query: InCourse, @Context() context: RequestContext<Actor>) {
    await this.services.call('mentor.clear', context, query);
  }

  /** @summary Rate an answer */
  @Put('messages/:id/rating')
  @Authorize('signed-in')
  @HttpCode(204)
  async rate(
    @Param('id', ParseUuidPipe) id: string,
    @Body() { rating }: RatingInput,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('mentor.rate', context, { id, rating });
  }
}
