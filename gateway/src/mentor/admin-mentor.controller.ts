import { type Actor, GapFilter, type RequestContext, UsagePeriod } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, filterCourses, listPermittedCourses } from '../routing';

/** @tag Admin: reports */
@Controller('api/admin/mentor')
export class AdminMentorController {
  constructor(private readonly services: ServiceClient) {}

  /** @operationId adminMentorUsage */
  @Get('usage')
  @Authorize('mentor:read', 'per-course')
  getUsage(@Query() { days, courseId }: UsagePeriod, @Context() context: RequestContext<Actor>) {
    const permitted = filterCourses(courseId, context.actor, 'mentor:read');
    return this.services.call('mentor.usage', context, { days, permitted });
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
  @Authorize('mentor:read', 'per-course')
  async listGaps(
    @Query() { courseId, ...paging }: GapFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const permitted = filterCourses(courseId, context.actor, 'mentor:read');
    const { gaps, total } = await this.services.call('mentor.gaps', context, {
      ...paging,
      permitted,
    });
    reply.header('x-total-count', total);
    return gaps;
  }

  /**
   * @summary Dismiss gap
   * @operationId adminMentorDismiss
   */
  @Delete('gaps/:id')
  @Authorize('mentor:write', 'per-course')
  @Audited()
  @HttpCode(204)
  async dismissGap(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'mentor:write');
    await this.services.call('mentor.dismiss-gap', context, { id, permitted });
  }
}
