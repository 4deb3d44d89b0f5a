import type { Origin } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { Jobs } from '../jobs/jobs';
import { Mailer, type Message } from './mailer';

/** About a day of retries. */
const MAX_ATTEMPTS = 35;

/** Queues mail with the change that causes it, so that no request waits for a mail server. */
@Injectable()
export class Mail {
  private readonly delivery = this.jobs.define({
    kind: 'send-mail',
    maxAttempts: MAX_ATTEMPTS,
    run: (message: Message) => this.mailer.send(message),
  });

  constructor(
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
  ) {}

  queue(message: Message, origin: Origin): Promise<void> {
    return this.delivery.schedule(message, origin);
  }
}
