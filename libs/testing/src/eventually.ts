import { setTimeout as sleep } from 'node:timers/promises';

const SHORTEST_PAUSE_MS = 25;
const LONGEST_PAUSE_MS = 200;

/** Tries until `check` stops throwing. The deadline is for a test that fails, not for a slow one. */
export async function eventually<T>(check: () => T | Promise<T>, withinMs = 30_000): Promise<T> {
  const start = performance.now();
  for (;;) {
    try {
      return await check();
    } catch (error) {
      const waitedMs = performance.now() - start;
      if (waitedMs > withinMs) throw error;
      // Ever less often, since on busy cores each try slows the work that it waits for.
      await sleep(Math.min(SHORTEST_PAUSE_MS + waitedMs / 8, LONGEST_PAUSE_MS));
    }
  }
}
