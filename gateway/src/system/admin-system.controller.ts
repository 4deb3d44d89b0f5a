import {
  type Actor,
  notFound,
  type RequestContext,
  SERVICE_NAMES,
  type ServiceName,
  type ServiceStatus,
} from '@academy/contracts';
import { SECOND, ServiceClient, withTimeout } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Post } from '@nestjs/common';
import { ParseJobIdPipe, ParseServiceNamePipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';

/** So that one service that hangs does not hold up the news of the others. */
const TIMEOUT_MS = 4 * SECOND;

/**
 * Asks each service itself, so it needs none of them, `admin` included.
 * @tag Admin: reports
 */
@Controller('api/admin/system')
export class AdminSystemController {
  constructor(private readonly services: ServiceClient) {}

  /** @operationId adminSystemStatus */
  @Get()
  @Authorize('system:read')
  getStatus(@Context() context: RequestContext<Actor>): Promise<ServiceStatus[]> {
    return Promise.all(
      SERVICE_NAMES.map(async (name) => {
        const asking = this.services.call(`${name}.workload`, context, null);
        const workload = await withTimeout(TIMEOUT_MS, asking).catch(() => null);
        return { name, replicas: this.services.reachable(name), workload };
      }),
    );
  }

  /** @summary Retry all parked events */
  @Post(':service/parked/retry')
  @Authorize('system:write')
  @Audited()
  @HttpCode(200)
  retryAll(
    @Param('service', ParseServiceNamePipe) service: ServiceName,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call(`${service}.retry-parked`, context, {});
  }

  /** @summary Retry parked event */
  @Post(':service/parked/:id/retry')
  @Authorize('system:write')
  @Audited()
  @HttpCode(200)
  async retryOne(
    @Param('service', ParseServiceNamePipe) service: ServiceName,
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const answer = await this.services.call(`${service}.retry-parked`, context, { id });
    if (answer.retried === 0) throw notFound('Parked event');
    return answer;
  }

  /** @summary Retry all failing and failed jobs */
  @Post(':service/jobs/retry')
  @Authorize('system:write')
  @Audited()
  @HttpCode(200)
  retryJobs(
    @Param('service', ParseServiceNamePipe) service: ServiceName,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call(`${service}.retry-jobs`, context, null);
  }

  @Post(':service/failed-jobs/:jobId/retry')
  @Authorize('system:write')
  @Audited()
  @HttpCode(200)
  async retryFailedJob(
    @Param('service', ParseServiceNamePipe) service: ServiceName,
    @Param('jobId', ParseJobIdPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const answer = await this.services.call(`${service}.retry-failed-job`, context, { id });
    if (answer.retried === 0) throw notFound('Failed job');
    return answer;
  }

  @Delete(':service/failed-jobs')
  @Authorize('system:write')
  @Audited()
  discardFailedJobs(
    @Param('service', ParseServiceNamePipe) service: ServiceName,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call(`${service}.discard-failed-jobs`, context, {});
  }

  @Delete(':service/failed-jobs/:jobId')
  @Authorize('system:write')
  @Audited()
  async discardFailedJob(
    @Param('service', ParseServiceNamePipe) service: ServiceName,
    @Param('jobId', ParseJobIdPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const answer = await this.services.call(`${service}.discard-failed-jobs`, context, { id });
    if (answer.discarded === 0) throw notFound('Failed job');
    return answer;
  }
}
