/** Later signals change nothing: npm passes Ctrl-C on, so one key press arrives twice. */
export function untilSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
}
