import type { RequestContext } from '@academy/contracts';
import { Log, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { failureReason } from './failure-reason';

/** Logs why a sign-in failed. `accounts` keeps the reason for the System tab, from every gateway. */
@Injectable()
export class SingleSignOnFailuresService {
  constructor(
    private readonly services: ServiceClient,
    private readonly log: Log,
  ) {}

  async record(error: unknown, context: RequestContext): Promise<void> {
    const reason = failureReason(error);
    this.log.warn('Single sign-on failed', { requestId: context.requestId, reason });
    await this.services
      .call('accounts.record-single-sign-on-failure', context, { reason })
      // The log has it, and the person must still reach the sign-in page.
      .catch(() => undefined);
  }
}
