import type { RequestContext } from '@academy/contracts';
import { Injectable, Optional } from '@nestjs/common';
import { Clock } from '../clock';
import { CircuitBreaker } from '../jobs/circuit-breaker';
import { JobQueue } from '../jobs/job.queue';
import { MailLinks, refreshLinks, withholdLinks } from './mail-links';
import { AWAITED_MAIL, BULK_MAIL } from './mail.repository';
import { MailerService, type Message } from './mailer.service';

/** About a day of retries. */
const MAX_ATTEMPTS = 35;

/** Queues mail with the change that causes it, so that no request waits for a mail server. */
@Injectable()
export class MailQueue {
  // Each has a worker of its own, so not even the bulk message that is on its way delays the other.
  private readonly awaited = this.delivery(AWAITED_MAIL);
  private readonly bulk = this.delivery(BULK_MAIL);

  constructor(
    private readonly jobs: JobQueue,
    private readonly mailer: MailerService,
    private readonly clock: Clock,
    @Optional() private readonly links: MailLinks = new MailLinks(),
  ) {}

  queue({ bulk, ...message }: Message, context: RequestContext): Promise<void> {
    return (bulk ? this.bulk : this.awaited).schedule(message, context);
  }

  private delivery(kind: string) {
    const bulk = kind === BULK_MAIL;
    return this.jobs.define({
      kind,
      yieldsTo: bulk ? AWAITED_MAIL : undefined,
      // At a provider's limit, thousands of invitations would each knock, and use up their attempts.
      breaker: bulk ? new CircuitBreaker(this.clock) : undefined,
      maxAttempts: MAX_ATTEMPTS,
      refresh: (message: Message) => refreshLinks(message, this.links),
      redact: withholdLinks,
      run: async (message: Message, { requestId }, jobId) => {
        const isStale = message.expiresAt && new Date(message.expiresAt) < this.clock.now();
        if (!isStale) await this.mailer.send({ ...message, bulk }, `${requestId} ${jobId}`);
      },
    });
  }
}
