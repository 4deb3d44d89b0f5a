import { FeedQuery, type FeedPage, type RequestContext } from '@academy/contracts';
import { SECOND, ServiceClient } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ApiKeyGuard, FromKey, NeedsScope } from '../api-keys/api-keys.service';
import { FeedWatch } from './feed.service';

/** @tag integrations */
@Controller('api/v1/events')
export class FeedController {
  constructor(
    private readonly services: ServiceClient,
    private readonly watch: FeedWatch,
    private readonly keys: ApiKeyGuard,
  ) {}

  /**
   * Every public event, oldest first. Follow `next` to see each once.
   * @summary Read the event feed
   */
  @Get()
  @NeedsScope('events:read')
  async read(
    @Query() { wait, ...query }: FeedQuery,
    @FromKey() context: RequestContext,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<FeedPage> {
    const deadline = performance.now() + wait * SECOND;
    const mayWait = () =>
      performance.now() < deadline && !reply.request.socket.destroyed && !this.watch.isClosing;

    let page = await this.services.call('admin.feed', context, query);
    while (page.events.length === 0 && mayWait()) {
      if ((await this.watch.nextEnd()) === page.next) continue;
      // It may have been revoked meanwhile.
      await this.keys.identify(reply.request, reply);
      page = await this.services.call('admin.feed', context, { ...query, after: page.next });
    }
    return page;
  }
}
