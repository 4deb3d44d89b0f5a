import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { ExternalLoginRepository } from './external-login.repository';

@Exporter()
export class ExternalLoginExporter implements Exporter {
  constructor(private readonly externalLogins: ExternalLoginRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    const logins = await this.externalLogins.listByUser(userId);
    return { singleSignOn: logins.map(({ issuer, subject }) => ({ issuer, subject })) };
  }
}
