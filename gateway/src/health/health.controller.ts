import { type RequestContext, SERVICE_NAMES } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { Authorize, Context, OutsideApi } from '../routing';

@Controller('health')
export class HealthController {
  constructor(private readonly services: ServiceClient) {}

  /**
   * @summary Check that the gateway is alive
   * @operationId healthLive
   */
  @Get('live')
  @Authorize('public')
  @OutsideApi()
  checkLiveness() {
    return { status: 'ok' };
  }

  /**
   * Of the whole academy: every service answers, and can reach its database.
   * @summary Check that the academy is ready
   * @operationId healthReady
   */
  @Get('ready')
  @Authorize('public')
  @OutsideApi()
  async checkReadiness(@Context() context: RequestContext) {
    await Promise.all(
      SERVICE_NAMES.map((name) => this.services.call(`${name}.ready`, context, null)),
    );
    return { status: 'ok' };
  }
}
