import { type Actor, OtherDevices, type RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Delete, Get, HttpCode, Param, Query } from '@nestjs/common';
import { ParseUuidPipe } from '../http/param.pipe';
import { Authorize, Context } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';

/** @tag Auth */
@Controller('api/profile/devices')
export class DevicesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
  ) {}

  /**
   * This device comes first, and then the 100 that were used last.
   * @summary List the devices that are signed in
   */
  @Get()
  @Authorize('signed-in')
  list(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.devices', context, null);
  }

  /** @summary Sign out all other devices */
  @Delete()
  @Authorize('signed-in')
  @HttpCode(204)
  async signOutOthers(@Query() query: OtherDevices, @Context() context: RequestContext<Actor>) {
    await this.services.call('accounts.sign-out-other-devices', context, query);
    this.signIns.invalidate(context.actor.id);
  }

  /** @summary Sign out a device */
  @Delete(':id')
  @Authorize('signed-in')
  @HttpCode(204)
  async signOut(
    @Param('id', ParseUuidPipe) deviceId: string,
    @Context() context: RequestContext<Actor>,
  ) {
    await this.services.call('accounts.sign-out-device', context, { deviceId });
    this.signIns.invalidate(context.actor.id);
  }
}
