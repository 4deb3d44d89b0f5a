import type { ServiceName } from '@academy/contracts';
import { replay, unpublished } from '@academy/event-sourcing';
import { SECOND, type Database } from '@academy/platform';
import { setTimeout as sleep } from 'node:timers/promises';
import { eachService, createProgressPrinter } from './each-service';

const TIMEOUT_MS = 5 * SECOND;

export function replayLogs(only?: ServiceName): Promise<void> {
  return eachService(only, async (db, { name }, { DATABASE_URL }) => {
    const { count, last } = await replay(db);
    // The embedded database has one user at a time, so no service can be running now.
    const left = DATABASE_URL
      ? await follow(db, last, createProgressPrinter(name, count), count)
      : count;
    console.log(
      left === 0
        ? `${name}: published ${count} events again`
        : `${name}: ${left} of ${count} events are queued, and will be published when ${name} can`,
    );
  });
}

/** Watches the running service publish, for as long as it gets on. Returns how many are left. */
async function follow(db: Database, last: string, report: (done: number) => void, total: number) {
  let left = total;
  let movedAt = performance.now();
  while (left > 0 && performance.now() - movedAt < TIMEOUT_MS) {
    await sleep(200);
    const now = await unpublished(db, last);
    if (now < left) {
      left = now;
      movedAt = performance.now();
    }
    report(total - left);
  }
  return left;
}
