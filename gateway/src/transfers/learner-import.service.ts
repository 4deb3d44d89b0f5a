import {
  type Actor,
  ifUnavailable,
  type LearnerImport,
  type RequestContext,
  unavailable,
} from '@academy/contracts';
import { MINUTE, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_PAUSE_MS = 500;

@Injectable()
export class LearnerImportService {
  constructor(private readonly services: ServiceClient) {}

  /** Waits until a confirmed import's accounts exist, also while `accounts` restarts. */
  async waitUntilApplied(
    report: LearnerImport,
    { socket }: FastifyRequest,
    { actor, requestId }: RequestContext<Actor>,
  ): Promise<LearnerImport> {
    const id = report.importId;
    if (!id) return report;
    // Without the request's idempotency key: these are reads, and no steps of its work.
    const context = { actor, requestId };

    let answeredAt = performance.now();
    for (let pause = 20; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
      await sleep(pause);
      if (socket.destroyed) return report;

      const progress = await this.services
        .call('accounts.learner-import', context, { id })
        .catch(ifUnavailable(null));
      if (progress && progress.saved === progress.total) break;
      if (progress) answeredAt = performance.now();
      else if (performance.now() - answeredAt > MINUTE) throw unavailable();
    }

    const existing = new Set(
      await this.services.call('accounts.learner-import-existing', context, { id }),
    );
    const learners = report.learners.map((each, index) => ({
      ...each,
      exists: existing.has(index),
    }));
    return { ...report, applied: true, learners };
  }
}
