import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BusinessProfileService } from './business-profile.service';

@Controller()
export class BusinessProfileController {
  constructor(private readonly profiles: BusinessProfileService) {}

  @HandleCall('accounts.business-profile')
  get({ actor }: CallRequest<'accounts.business-profile'>) {
    return this.profiles.get(actor.id);
  }

  @HandleCall('accounts.change-business-profile')
  change({ actor, input }: CallRequest<'accounts.change-business-profile'>) {
    return this.profiles.change(actor.id, input);
  }
}
