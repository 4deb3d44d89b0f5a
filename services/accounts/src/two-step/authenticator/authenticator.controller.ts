import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AuthenticatorService } from './authenticator.service';

@Controller()
export class AuthenticatorController {
  constructor(private readonly authenticators: AuthenticatorService) {}

  @HandleCall('accounts.begin-authenticator-setup')
  beginSetup({ input, actor }: CallRequest<'accounts.begin-authenticator-setup'>) {
    return this.authenticators.beginSetup(input, actor);
  }

  @HandleCall('accounts.add-authenticator')
  add(request: CallRequest<'accounts.add-authenticator'>) {
    return this.authenticators.add(request.input.code, request);
  }
}
