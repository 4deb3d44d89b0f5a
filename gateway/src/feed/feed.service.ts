import { type FeedPage, FeedQuery, type RequestContext } from '@academy/contracts';
import { backgroundContext, SECOND, ServiceClient } from '@academy/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiKeysService } from '../api-keys/api-keys.service';

const POLL_MS = 200;

@Injectable()
export class FeedService implements OnModuleDestroy {
  private isStopping = false;
  private pendingPoll?: Promise<string>;

  constructor(
    private readonly services: ServiceClient,
    private readonly apiKeys: ApiKeysService,
  ) {}

  onModuleDestroy(): void {
    this.isStopping = true;
  }

  /** If there are no events yet, waits up to `wait` seconds for one. */
  async read(
    { wait, ...query }: FeedQuery,
    context: RequestContext,
    reply: FastifyReply,
  ): Promise<FeedPage> {
    const deadline = performance.now() + wait * SECOND;
    const mayWait = () =>
      performance.now() < deadline && !reply.request.socket.destroyed && !this.isStopping;

    let page = await this.services.call('admin.feed', context, query);
    while (page.events.length === 0 && mayWait()) {
      if ((await this.pollEnd()) === page.next) continue;
      // The key may have been revoked meanwhile.
      await this.apiKeys.authenticate(reply.request, reply);
      page = await this.services.call('admin.feed', context, { ...query, after: page.next });
    }
    return page;
  }

  /** The cursor after the newest event, a moment from now. All who are waiting share one call. */
  private pollEnd(): Promise<string> {
    this.pendingPoll ??= sleep(POLL_MS)
      .then(() => this.services.call('admin.feed-end', backgroundContext(), null))
      .finally(() => {
        this.pendingPoll = undefined;
      });
    return this.pendingPoll;
  }
}
