import { unavailable } from '@academy/contracts';
import { setTimeout } from 'node:timers/promises';

const WAIT_MS = 3000;
const POLL_MS = 25;

/** Waits briefly for something that `catalogue` has saved to arrive. Hold no transaction. */
export async function waitForCopy<Copy>(find: () => Promise<Copy | undefined>): Promise<Copy> {
  const deadline = performance.now() + WAIT_MS;
  while (performance.now() < deadline) {
    const copy = await find();
    if (copy) return copy;
    await setTimeout(POLL_MS);
  }
  throw unavailable();
}
