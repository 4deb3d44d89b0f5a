import {
  type Actor,
  ChallengeRef,
  type LedgerEntry,
  Paging,
  QuestRef,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Course } from '../course/course.service';
import { Access } from '../access/access.service';
import { Context, type Asker } from '../routing/context.decorator';
import { describeEntry } from './xp-descriptions';

/** @tag progress */
@Controller('api')
export class RewardsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly access: Access,
  ) {}

  @Get('user-level')
  level(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.level', context, null);
  }

  @Get('xp-ledger')
  async ledger(
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<LedgerEntry[]> {
    const { rows, total } = await this.services.call('progress.xp-history', context, paging);
    const modules = await this.course.modules(context);
    reply.header('x-total-count', total);
    return rows.map((row) => ({
      ...row,
      description: describeEntry(row, modules.get(row.moduleId ?? '')),
    }));
  }

  @Post('streak-freezes')
  @HttpCode(200)
  buyFreeze(@Context() context: RequestContext<Actor>) {
    return this.services.call('progress.buy-freeze', context, null);
  }

  @Get('weekly-quests')
  async quests(@Context() context: Asker) {
    return this.services.call('progress.quests', await this.access.confirm(context), null);
  }

  /** @summary Join quest */
  @Post('join-quest')
  @HttpCode(200)
  join(@Body() body: QuestRef, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.join-quest', context, body);
  }

  @Get('challenge-modes')
  async challenges(@Context() context: Asker) {
    return this.services.call('progress.challenges', await this.access.confirm(context), null);
  }

  /** @summary Start challenge */
  @Post('start-challenge')
  @HttpCode(200)
  async start(@Body() body: ChallengeRef, @Context() context: Asker) {
    return this.services.call('progress.start-challenge', await this.access.confirm(context), body);
  }
}
