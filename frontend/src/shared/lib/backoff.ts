/** Milliseconds to wait after so many failures. The jitter spreads out a restart's returning tabs. */
export const backoff = (failures: number) =>
  Math.min(1000 * 2 ** failures, 15_000) * (0.5 + Math.random() / 2);
