import { type Actor, type XpHistoryEntry, Paging, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { Authorize, Context } from '../routing';
import { toXpHistoryEntry } from './xp-entry.view';

/** @tag Progress */
@Controller('api')
export class RewardsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  /** @operationId rewardsLevel */
  @Get('user-level')
  @Authorize('signed-in')
  getLevel(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.level', context, null);
  }

  /** @operationId rewardsLedger */
  @Get('xp-ledger')
  @Authorize('signed-in')
  async listXpEntries(
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<XpHistoryEntry[]> {
    const { entries, total } = await this.services.call('progress.xp-history', context, paging);
    const catalogue = await this.catalogue.get(context);
    reply.header('x-total-count', total);
    return entries.map((entry) => toXpHistoryEntry(entry, catalogue, context.actor));
  }

  @Post('streak-freezes')
  @Authorize('signed-in')
  @HttpCode(200)
  buyFreeze(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.buy-freeze', context, null);
  }
}
