import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { AccountMailService } from './account-mail.service';

@Controller()
export class AccountMailController {
  constructor(private readonly accountMail: AccountMailService) {}

  @HandleCall('payments.mail-recipients')
  listRecipients() {
    return this.accountMail.listRecipients();
  }

  @HandleCall('payments.address-mail')
  sendWaiting({ input }: CallRequest<'payments.address-mail'>) {
    return this.accountMail.sendWaiting(input);
  }
}
