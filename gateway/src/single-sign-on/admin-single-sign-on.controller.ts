import type { Actor, RequestContext, SingleSignOnStatus } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { Context } from '../routing/context.decorator';
import { IdentityProvider } from './identity-provider.client';

@Controller('api/admin/system/single-sign-on')
export class SingleSignOnStatusController {
  constructor(
    private readonly provider: IdentityProvider,
    private readonly services: ServiceClient,
    private readonly settings: Settings,
  ) {}

  /** @summary Read why single sign-on last failed */
  @Get()
  async read(@Context() context: RequestContext<Actor>): Promise<SingleSignOnStatus> {
    return {
      issuer: this.settings.OIDC_ISSUER ?? null,
      redirectUri: this.provider.redirectUri,
      failures: await this.services.call('accounts.single-sign-on-failures', context, null),
    };
  }
}
