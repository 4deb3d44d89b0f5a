import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { DeviceService } from './device.service';

@Controller()
export class DeviceController {
  constructor(private readonly devices: DeviceService) {}

  @HandleCall('accounts.devices')
  list({ actor }: CallRequest<'accounts.devices'>) {
    return this.devices.list(actor);
  }

  @HandleCall('accounts.sign-out-device')
  signOut({ actor, input }: CallRequest<'accounts.sign-out-device'>) {
    return this.devices.signOut(input.deviceId, actor);
  }

  @HandleCall('accounts.sign-out-other-devices')
  signOutOthers({ actor, input }: CallRequest<'accounts.sign-out-other-devices'>) {
    return this.devices.signOutOthers(input.except, actor);
  }
}
