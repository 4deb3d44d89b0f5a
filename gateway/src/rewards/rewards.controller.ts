import { type Actor, type XpHistoryEntry, Paging, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CourseService } from '../course/course.service';
import { Authorize, Context } from '../routing';

/** @tag Progress */
@Controller('api')
export class RewardsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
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
    const outlines = await this.course.getPendingOutlines(context);
    const modules = Array.from(outlines.values(), ({ id, title, content }) => ({
      id,
      title,
      sections: content.sections,
    }));
    const { entries, total } = await this.services.call('progress.xp-history', context, {
      paging,
      modules,
    });
    reply.header('x-total-count', total);
    return entries;
  }

  @Post('streak-freezes')
  @Authorize('signed-in')
  @HttpCode(200)
  buyFreeze(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.buy-freeze', context, null);
  }
}
