import { type Actor, Paging, type RequestContext, UsagePeriod } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/** @tag Admin: reports */
@Controller('api/admin/mentor')
export class AdminMentorController {
  constructor(private readonly services: ServiceClient) {}

  /** @operationId adminMentorUsage */
  @Get('usage')
  @Authorize('mentor:read')
  getUsage(@Query() period: UsagePeriod, @Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.usage', context, period);
  }

  /**
   * @summary Read why calls to the model have failed
   * @operationId adminMentorModel
   */
  @Get('model')
  @Authorize('mentor:read')
  getModelStatus(@Context() context: RequestContext<Actor>) {
    return this.services.call('mentor.model-status', context, null);
  }

  /** @operationId adminMentorGaps */
  @Get('gaps')
  @Authorize('mentor:read')
  async listGaps(
    @Query() paging: Paging,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const { gaps, total } = await this.services.call('mentor.gaps', context, paging);
    reply.header('x-total-count', total);
    return gaps;
  }

  /**
   * @summary Dismiss gap
   * @operationId adminMentorDismiss
   */
  @Delete('gaps/:id')
  @Authorize('mentor:write')
  @Audited()
  @HttpCode(204)
  async dismissGap(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('mentor.dismiss-gap', context, { id });
  }
}
