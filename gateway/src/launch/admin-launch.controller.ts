import { type Actor, EmailAddress, ifUnavailable, type RequestContext } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { RateLimits } from '../http/rate-limit.service';
import { Context } from '../routing/context.decorator';
import { checklist } from './checklist';

/** @tag settings */
@Controller('api/admin')
export class AdminLaunchController {
  constructor(
    private readonly services: ServiceClient,
    private readonly settings: Settings,
    private readonly limits: RateLimits,
  ) {}

  /** In a cluster each service has its own settings, so each is asked about them. */
  @Get('launch-checklist')
  async checklist(@Context() context: RequestContext<Actor>) {
    const unknown = ifUnavailable(undefined);
    const [offer, mail, resources, mentor] = await Promise.all([
      this.services.call('payments.read-offer', context, null).catch(unknown),
      this.services.call('accounts.mail-setup', context, null).catch(unknown),
      this.services.call('catalogue.resources', context, null).catch(unknown),
      this.services.call('mentor.usage', context, { days: 1 }).catch(unknown),
    ]);
    return checklist({ settings: this.settings, offer, mail, texts: resources?.texts, mentor });
  }

  @Post('test-mail')
  @HttpCode(200)
  async testMail(@Body() body: EmailAddress, @Context() context: RequestContext<Actor>) {
    await this.limits.spend('mailByUser', context.actor.id);
    return this.services.call('accounts.send-test-mail', context, body);
  }
}
