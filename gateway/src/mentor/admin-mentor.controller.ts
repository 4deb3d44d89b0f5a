import { type Actor, Paging, type RequestContext, UsagePeriod } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { UuidParam } from '../http/input';
import { Context } from '../routing/context.decorator';

/** @tag reports */
@Controller('api/admin/mentor')
export class AdminMentorController {
  constructor(private readonly services: ServiceClient) {}

  @Get('usage')
  usage(@Query() period: UsagePeriod, @Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.usage', context, period);
  }

  /** @summary Read why calls to the model have failed */
  @Get('model')
  model(@Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.model-status', context, null);
  }

  @Get('gaps')
  async gaps(
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { gaps, total } = await this.services.call('mentor.gaps', context, paging);
    reply.header('x-total-count', total);
    return gaps;
  }

  /** @summary Dismiss gap */
  @Delete('gaps/:id')
  @HttpCode(204)
  async dismiss(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>) {
    await this.services.call('mentor.dismiss-gap', context, { id });
  }
}
