import { normalizeEmail, type MailOutcome, type MailSetup } from '@academy/contracts';
import { ACADEMY, MailerService, SECOND, Settings, withTimeout } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** Shorter than a call's deadline, so that a silent server is reported as such. */
const TIMEOUT_MS = 8 * SECOND;

@Injectable()
export class MailCheckService {
  constructor(
    private readonly mailer: MailerService,
    private readonly settings: Settings,
  ) {}

  getSetup(): MailSetup {
    return this.mailer.setup();
  }

  /** Sent at once, since the queue would hide a failure behind its retries. */
  async sendTest(address: string): Promise<MailOutcome> {
    const message = {
      to: normalizeEmail(address),
      subject: `A test from ${ACADEMY}`,
      text: `An admin of ${ACADEMY} sent this to check that its mail arrives.\n\n${this.settings.address}`,
    };
    try {
      return await withTimeout(TIMEOUT_MS, this.mailer.send(message));
    } catch (error) {
      return { outcome: 'failed', detail: (error as Error).message };
    }
  }
}
