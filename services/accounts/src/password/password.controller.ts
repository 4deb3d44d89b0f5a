import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { PasswordService } from './password.service';

@Controller()
export class PasswordController {
  constructor(private readonly passwords: PasswordService) {}

  @HandleCall('accounts.send-reset-link')
  sendResetLinkToAddress(request: CallRequest<'accounts.send-reset-link'>) {
    return this.passwords.sendResetLinkToAddress(request.input.email, request);
  }

  @HandleCall('accounts.send-reset-link-to')
  sendResetLinkToUser(request: CallRequest<'accounts.send-reset-link-to'>) {
    return this.passwords.sendResetLinkToUser(request.input.userId, request);
  }

  @HandleCall('accounts.reset-password')
  reset(request: CallRequest<'accounts.reset-password'>) {
    return this.passwords.reset(request.input, request);
  }

  @HandleCall('accounts.change-password')
  change(request: CallRequest<'accounts.change-password'>) {
    return this.passwords.change(request.input, request);
  }
}
