import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { LostAddressService } from './lost-address.service';

@Controller()
export class LostAddressController {
  constructor(private readonly lostAddresses: LostAddressService) {}

  @HandleCall('accounts.set-lost-address')
  replace(request: CallRequest<'accounts.set-lost-address'>) {
    return this.lostAddresses.replace(request.input.userId, request.input.email, request);
  }
}
