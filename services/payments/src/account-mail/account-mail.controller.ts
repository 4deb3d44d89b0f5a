import type { CallRequest } from '@academy/contracts';
import { HandleCall, Mail, MailRepository } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Ledger } from '../lock/payments.lock';
import { AccountMailRepository } from './account-mail.repository';

@Controller()
export class AccountMailController {
  constructor(
    private readonly ledger: Ledger,
    private readonly waiting: AccountMailRepository,
    private readonly mail: Mail,
    private readonly unsent: MailRepository,
  ) {}

  @HandleCall('payments.mail-recipients')
  recipients() {
    return this.waiting.recipients();
  }

  /** Several gateways may say so at once. Only the first finds the mail. */
  @HandleCall('payments.address-mail')
  address({ input: { userId, email } }: CallRequest<'payments.address-mail'>) {
    return this.ledger.write(async () => {
      const taken = await this.waiting.take(userId);
      if (!email) return;

      await this.unsent.readdress(userId, email);
      for (const { message, requestId } of taken) {
        if (message)
          await this.mail.queue({ ...message, userId, to: email }, { actor: null, requestId });
      }
    });
  }
}
