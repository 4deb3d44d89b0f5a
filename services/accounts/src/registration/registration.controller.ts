import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { RegistrationService } from './registration.service';

@Controller()
export class RegistrationController {
  constructor(private readonly registration: RegistrationService) {}

  @HandleCall('accounts.register')
  register(request: CallRequest<'accounts.register'>) {
    return this.registration.register(request.input, request);
  }
}
