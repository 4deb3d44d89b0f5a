import { type Actor, MetricVerification, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, Param, Put } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/**
 * Learners' business metrics.
 * @tag Admin: people
 */
@Controller('api/admin')
export class AdminMetricsController {
  constructor(private readonly services: ServiceClient) {}

  /** @operationId adminOutcomesMetrics */
  @Get('users/:id/business-impact')
  @Authorize('metrics:read')
  list(@Param('id', ParseUuidPipe) learnerId: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('progress.metrics-of', context, { learnerId });
  }

  /** @operationId adminOutcomesVerify */
  @Put('business-impact/:id/verification')
  @Authorize('metrics:verify')
  @Audited()
  verify(
    @Param('id', ParseUuidPipe) id: string,
    @Body() body: MetricVerification,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('progress.verify-metric', context, { ...body, id });
  }
}
