import type { Actor, RequestContext, SingleSignOnStatus } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { Authorize, Context } from '../routing';
import { IdentityProviderClient } from './identity-provider.client';

@Controller('api/admin/system/single-sign-on')
export class AdminSingleSignOnController {
  constructor(
    private readonly provider: IdentityProviderClient,
    private readonly services: ServiceClient,
    private readonly settings: Settings,
  ) {}

  /**
   * @summary Read why single sign-on last failed
   * @operationId singleSignOnStatusRead
   */
  @Get()
  @Authorize('system:read')
  async read(@Context() context: RequestContext<Actor>): Promise<SingleSignOnStatus> {
    return {
      issuer: this.settings.OIDC_ISSUER ?? null,
      redirectUri: this.provider.redirectUri,
      failures: await this.services.call('accounts.single-sign-on-failures', context, null),
    };
  }
}
