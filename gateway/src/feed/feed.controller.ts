import { type FeedPage, FeedQuery, type RequestContext } from '@academy/contracts';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Authorize, Context } from '../routing';
import { FeedService } from './feed.service';

/** @tag Integrations */
@Controller('api/v1/events')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  /**
   * Every public event, oldest first. Follow `next` to see each once.
   * @summary Read the event feed
   */
  @Get()
  @Authorize('events:read')
  read(
    @Query() query: FeedQuery,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPage> {
    return this.feed.read(query, context, reply);
  }
}
