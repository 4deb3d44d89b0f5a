import type { RequestContext } from '@academy/contracts';
import { MailQueue, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import type { TwoStepMail } from './two-step.mail';

@Injectable()
export class TwoStepMailService {
  constructor(
    private readonly accounts: AccountService,
    private readonly mail: MailQueue,
    private readonly settings: Settings,
  ) {}

  async tellOwner(userId: string, write: TwoStepMail, context: RequestContext): Promise<void> {
    const { email, mailbox, formerEmail } = await this.accounts.getProfile(userId);
    // An account whose address a restore has lost has none to warn.
    if (formerEmail) return;

    const message = { ...write(this.settings.address), to: mailbox ?? email, userId };
    await this.mail.queue(message, context);
  }
}
