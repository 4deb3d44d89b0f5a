import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ProfileService } from './profile.service';

@Controller()
export class ProfileController {
  constructor(private readonly profiles: ProfileService) {}

  @HandleCall('accounts.change-profile')
  change(request: CallRequest<'accounts.change-profile'>) {
    return this.profiles.change(request.actor.id, request.input, request);
  }
}
