import { SERVICE_NAMES, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { VisitorContext, Public } from '../routing/context.decorator';

@Controller('health')
export class HealthController {
  constructor(private readonly services: ServiceClient) {}

  /** @summary Check that the gateway is alive */
  @Public()
  @Get('live')
  live() {
    return { status: 'ok' };
  }

  /**
   * Of the whole academy: every service answers, and can reach its database.
   * @summary Check that the academy is ready
   */
  @Public()
  @Get('ready')
  async ready(@VisitorContext() context: RequestContext) {
    await Promise.all(
      SERVICE_NAMES.map((name) => this.services.call(`${name}.ready`, context, null)),
    );
    return { status: 'ok' };
  }
}
