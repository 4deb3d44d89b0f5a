import { type Actor, EmailAddress, ifUnavailable, type RequestContext } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { RateLimitService } from '../http/rate-limit.service';
import { Audited, Authorize, Context } from '../routing';
import { checklist } from './checklist';

/** @tag Admin: settings */
@Controller('api/admin')
export class AdminLaunchController {
  constructor(
    private readonly services: ServiceClient,
    private readonly settings: Settings,
    private readonly limits: RateLimitService,
  ) {}

  /**
   * In a cluster each service has its own settings, so each is asked about them.
   * @operationId adminLaunchChecklist
   */
  @Get('launch-checklist')
  @Authorize('system:read')
  async getChecklist(@Context() context: RequestContext<Actor>) {
    const unknown = ifUnavailable(undefined);
    const [offer, mail, resources, mentor] = await Promise.all([
      this.services.call('payments.read-offer', context, null).catch(unknown),
      this.services.call('accounts.mail-setup', context, null).catch(unknown),
      this.services.call('catalogue.resources', context, null).catch(unknown),
      this.services.call('mentor.usage', context, { days: 1 }).catch(unknown),
    ]);
    return checklist({ settings: this.settings, offer, mail, texts: resources?.texts, mentor });
  }

  /**
   * @summary Test mail
   * @operationId adminLaunchTestMail
   */
  @Post('test-mail')
  @Authorize('system:write')
  @Audited()
  @HttpCode(200)
  async sendTestMail(@Body() body: EmailAddress, @Context() context: RequestContext<Actor>) {
    await this.limits.consume('mailByUser', context.actor.id);
    return this.services.call('accounts.send-test-mail', context, body);
  }
}
