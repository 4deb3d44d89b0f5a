import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { MailRepository } from '@academy/platform';

@Exporter()
export class AccountMailExporter implements Exporter {
  constructor(private readonly mailRepository: MailRepository) {}

  async export({ userId, verifiedEmail }: DataSubject): Promise<Records> {
    return { unsentMail: await this.mailRepository.listUnsent(userId, verifiedEmail) };
  }
}
