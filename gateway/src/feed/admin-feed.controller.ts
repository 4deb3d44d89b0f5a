import { type Actor, CourseFilter, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Post, Query } from '@nestjs/common';
import { Audited, Authorize, Context } from '../routing';

/** @tag Admin: integrations */
@Controller('api/admin/feed')
export class AdminFeedController {
  constructor(private readonly services: ServiceClient) {}

  /** @operationId feedStatusStatus */
  @Get()
  @Authorize('feed:read')
  getStatus(@Query() filter: CourseFilter, @Context() context: RequestContext<Actor>) {
    return this.services.call('admin.feed-status', context, filter);
  }

  /**
   * Puts the whole feed on the public Kafka topic again.
   * @operationId feedStatusRepublish
   */
  @Post('republish')
  @Authorize('feed:republish')
  @Audited()
  @HttpCode(204)
  async republish(@Context() context: RequestContext<Actor>) {
    await this.services.call('admin.republish', context, null);
  }
}
