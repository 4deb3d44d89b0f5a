import type { RequestContext } from '@academy/contracts';
import { JobQueue, MailRepository } from '@academy/platform';
import { ImmediateEraser, type AccountErasure } from '../erasure/immediate-eraser.decorator';
import { MailFileErasureJob } from './mail-file-erasure.job';

/** Queued mail could otherwise still be sent after the erasure. */
@ImmediateEraser()
export class MailEraser implements ImmediateEraser {
  constructor(
    private readonly jobs: JobQueue,
    private readonly mail: MailRepository,
    private readonly mailFileErasure: MailFileErasureJob,
  ) {}

  async erase({ userId, addresses }: AccountErasure, context: RequestContext): Promise<void> {
    for (const address of addresses) await this.jobs.forgetAddress(address);
    await this.mail.forgetUser(userId);
    await this.mailFileErasure.schedule(userId, addresses, context);
  }
}
