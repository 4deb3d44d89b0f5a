/** Milliseconds to wait after so many failures. Jitter spreads the tabs out after a restart. */
export const backoff = (failures: number) =>
  Math.min(1000 * 2 ** failures, 15_000) * (0.5 + Math.random() / 2);
