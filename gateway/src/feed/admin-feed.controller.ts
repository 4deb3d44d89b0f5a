import type { Actor, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Post } from '@nestjs/common';
import { Context } from '../routing/context.decorator';

/** @tag integrations */
@Controller('api/admin/feed')
export class FeedStatusController {
  constructor(private readonly services: ServiceClient) {}

  @Get()
  status(@Context() context: RequestContext<Actor>) {
    return this.services.call('admin.feed-status', context, null);
  }

  /** Puts the whole feed on the public Kafka topic again. */
  @Post('republish')
  @HttpCode(204)
  async republish(@Context() context: RequestContext<Actor>) {
    await this.services.call('admin.republish', context, null);
  }
}
