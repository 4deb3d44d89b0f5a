import {
  type Actor,
  ChatInput,
  RatingInput,
  type RequestContext,
  type User,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Post, Put, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { UuidParam } from '../http/input';
import { RateLimits } from '../http/rate-limit.service';
import { Access } from '../access/access.service';
import { CurrentUser, Context, type Asker } from '../routing/context.decorator';
import { Consultations } from './mentor.service';
import { replyInParts } from './stream-answer';

@Controller('api/ai-mentor')
export class MentorController {
  constructor(
    private readonly services: ServiceClient,
    private readonly consultations: Consultations,
    private readonly access: Access,
    private readonly limits: RateLimits,
  ) {}

  /**
   * @answers ChatAnswer
   * @streams ChatPart
   * @summary Ask the mentor
   */
  @Post('chat')
  @HttpCode(200)
  async chat(
    @Body() body: ChatInput,
    @CurrentUser() user: User,
    @Context() context: Asker,
    @Res() reply: FastifyReply,
  ) {
    await this.limits.spend('questionsByUser', user.id);
    const confirmed = await this.access.confirm(context);
    const consultation = await this.consultations.of(body, user, confirmed);
    await replyInParts(reply, (streaming) =>
      this.services.stream('mentor.ask', confirmed, consultation, streaming),
    );
  }

  @Get('messages')
  messages(@Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.messages', context, null);
  }

  /** @summary Clear the conversation */
  @Delete('messages')
  @HttpCode(204)
  async clear(@Context() context: RequestContext<Actor>) {
    await this.services.call('mentor.clear', context, null);
  }

  /** @summary Rate an answer */
  @Put('messages/:id/rating')
  @HttpCode(204)
  async rate(
    @UuidParam('id') id: string,
    @Body() { rating }: RatingInput,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('mentor.rate', context, { id, rating });
  }
}
