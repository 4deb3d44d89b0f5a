import { type Actor, EmailAddress, ifUnavailable, type RequestContext } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post } from '@nestjs/common';
import { RateLimitService } from '../http/rate-limit.service';
import { Audited, Authorize, Context } from '../routing';
import { toChecklist } from './checklist';
import { checkFirstCourse } from './course-steps';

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
    const { address } = this.settings;
    const calls = [
      this.services.call('accounts.launch-findings', context, null),
      this.services.call('accounts.two-step-launch-findings', context, null),
      this.checkCatalogue(context),
      this.services.call('mentor.launch-findings', context, null),
      this.services.call('payments.launch-findings', context, { address }),
    ];
    const answers = await Promise.all(calls.map((call) => call.catch(ifUnavailable({}))));
    const findings = answers.reduce((all, answer) => ({ ...all, ...answer }));
    return toChecklist(findings, this.settings);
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

  private async checkCatalogue(context: RequestContext<Actor>) {
    const { findings, firstCourse } = await this.services.call(
      'catalogue.launch-findings',
      context,
      null,
    );
    if (!firstCourse) return findings;

    const prices = await this.services
      .call('payments.price-list', context, null)
      .catch(ifUnavailable(undefined));
    return { ...findings, ...checkFirstCourse(firstCourse, prices) };
  }
}
