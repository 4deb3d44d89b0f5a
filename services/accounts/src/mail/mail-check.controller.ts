import { normalEmail, type CallRequest, type MailOutcome } from '@academy/contracts';
import { ACADEMY, HandleCall, Mailer, SECOND, Settings, within } from '@academy/platform';
import { Controller } from '@nestjs/common';

/** Shorter than a call's deadline, so that a silent server is reported as such. */
const PATIENCE_MS = 8 * SECOND;

@Controller()
export class MailCheckController {
  constructor(
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  @HandleCall('accounts.mail-setup')
  setup() {
    return Promise.resolve(this.mailer.setup());
  }

  /** Sent at once, since the queue would hide a failure behind its retries. */
  @HandleCall('accounts.send-test-mail')
  async test({ input }: CallRequest<'accounts.send-test-mail'>): Promise<MailOutcome> {
    const message = {
      to: normalEmail(input.email),
      subject: `A test from ${ACADEMY}`,
      text: `An admin of ${ACADEMY} sent this to check that its mail arrives.\n\n${this.settings.address}`,
    };
    try {
      return await within(PATIENCE_MS, this.mailer.send(message));
    } catch (error) {
      return { outcome: 'failed', detail: (error as Error).message };
    }
  }
}
