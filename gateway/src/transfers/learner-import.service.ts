import {
  type Actor,
  ifUnavailable,
  type LearnerImport,
  type RequestContext,
  unavailable,
} from '@academy/contracts';
import { MINUTE, type ServiceClient } from '@academy/platform';
import type { FastifyRequest } from 'fastify';
import { setTimeout as sleep } from 'node:timers/promises';

const LONGEST_PAUSE_MS = 500;

/** Waits until a confirmed import's accounts exist, also while `accounts` restarts. */
export async function untilApplied(
  services: ServiceClient,
  report: LearnerImport,
  { socket }: FastifyRequest,
  { actor, requestId }: RequestContext<Actor>,
): Promise<LearnerImport> {
  const id = report.importId;
  if (!id) return report;
  // Without the request's idempotency key: these are reads, and no steps of its work.
  const context = { actor, requestId };

  let heardAt = performance.now();
  for (let pause = 20; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    await sleep(pause);
    if (socket.destroyed) return report;

    const progress = await services
      .call('accounts.learner-import', context, { id })
      .catch(ifUnavailable(null));
    if (progress && progress.saved === progress.total) break;
    if (progress) heardAt = performance.now();
    else if (performance.now() - heardAt > MINUTE) throw unavailable();
  }

  const existing = new Set(
    await services.call('accounts.learner-import-existing', context, { id }),
  );
  const learners = report.learners.map((each, index) => ({ ...each, exists: existing.has(index) }));
  return { ...report, applied: true, learners };
}
