import { setTimeout as sleep } from 'node:timers/promises';

/** Tries until `check` stops throwing. The deadline is for a test that fails, not for a slow one. */
export async function eventually<T>(check: () => T | Promise<T>, withinMs = 30_000): Promise<T> {
  const deadline = performance.now() + withinMs;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await sleep(25);
    }
  }
}
