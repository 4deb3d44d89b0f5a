import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { EmailService } from './email.service';
import { VerificationService } from './verification.service';

@Controller()
export class EmailController {
  constructor(
    private readonly emails: EmailService,
    private readonly verification: VerificationService,
  ) {}

  @HandleCall('accounts.send-verification')
  sendVerification(request: CallRequest<'accounts.send-verification'>) {
    return this.verification.send(request.actor.id, request);
  }

  @HandleCall('accounts.verify-email')
  verify(request: CallRequest<'accounts.verify-email'>) {
    return this.emails.verify(request.actor.id, request.input.token, request);
  }

  @HandleCall('accounts.change-email')
  requestChange(request: CallRequest<'accounts.change-email'>) {
    return this.emails.requestChange(request.actor.id, request.input, request);
  }
}
