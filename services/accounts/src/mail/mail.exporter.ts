import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { MailRepository } from '@academy/platform';
import { AccountService } from '../account/account.service';

@Exporter()
export class MailExporter implements Exporter {
  constructor(
    private readonly accounts: AccountService,
    private readonly mail: MailRepository,
  ) {}

  async export({ userId }: DataSubject): Promise<Records> {
    // As the account spells it, since mail to the normal form may be another account's.
    const { email, emailVerified } = await this.accounts.getById(userId);
    return { unsentMail: await this.mail.listUnsent(userId, emailVerified ? email : null) };
  }
}
