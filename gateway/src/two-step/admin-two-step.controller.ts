import { type Actor, type RequestContext, TwoStepPolicyChange } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Delete, Get, HttpCode, Param, Put } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';

/** @tag Admin: people */
@Controller('api/admin')
export class AdminTwoStepController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
  ) {}

  /** @summary See whether two-step sign-in is required of staff */
  @Get('two-step-policy')
  @Authorize('security:read')
  getPolicy(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.two-step-policy', context, null);
  }

  /**
   * An admin needs it themselves before they can require it.
   * @summary Require two-step sign-in of staff, or stop
   */
  @Put('two-step-policy')
  @Authorize('security:write')
  @Audited()
  async changePolicy(@Body() body: TwoStepPolicyChange, @Context() context: RequestContext<Actor>) {
    const policy = await this.services.call('accounts.change-two-step-policy', context, body);
    for (const { id } of [context.actor, ...policy.staffWithoutTwoStep])
      this.signIns.invalidate(id);
    return policy;
  }

  /**
   * It removes their factors and recovery codes, signs them out, and tells them by mail.
   * @summary Reset someone else's two-step sign-in
   */
  @Delete('users/:id/two-step')
  @Authorize('security:write')
  @Audited()
  @HttpCode(204)
  async reset(
    @Param('id', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('accounts.reset-two-step', context, { userId });
    this.signIns.invalidate(userId);
  }
}
