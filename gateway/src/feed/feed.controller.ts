import { type FeedPage, FeedQuery, type KeyRights, type RequestContext } from '@academy/contracts';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { requireCourse } from '../api-keys/key-courses';
import { Authorize, Context, CurrentKey } from '../routing';
import { FeedService } from './feed.service';

/** @tag Integrations */
@Controller('api/v1/events')
export class FeedController {
  constructor(private readonly feed: FeedService) {}

  /**
   * Every public event, oldest first. Follow `next` to see each once. A key that is limited to
   * courses gets only their events, and erasures.
   * @summary Read the event feed
   */
  @Get()
  @Authorize('events:read')
  read(
    @Query() query: FeedQuery,
    @CurrentKey() key: KeyRights,
    @Context() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPage> {
    // An empty list would stand for the whole academy.
    const courseIds = query.courseId?.length ? query.courseId : (key.courseIds ?? []);
    for (const courseId of courseIds) requireCourse(key, courseId);
    return this.feed.read({ ...query, courseId: courseIds }, context, reply);
  }
}
