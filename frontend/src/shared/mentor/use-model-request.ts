import { useEffect, useRef, useState } from 'react';
import { ApiError, explain } from '../api/errors';

/** Runs one request to the model at a time, and stops it when its screen goes. */
export function useModelRequest() {
  const running = useRef<AbortController>(null);
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();
  useEffect(() => () => running.current?.abort(), []);

  async function start(request: (signal: AbortSignal) => Promise<void>) {
    if (running.current) return;
    const { signal } = (running.current = new AbortController());
    setBusy(true);
    setFailure(undefined);
    try {
      await request(signal);
    } catch (error) {
      const wasRefused = error instanceof ApiError;
      if (!signal.aborted)
        setFailure(
          wasRefused
            ? explain(error)
            : 'The model did not finish. Check your connection and try again.',
        );
    } finally {
      running.current = null;
      setBusy(false);
    }
  }

  return { isBusy, failure, start, stop: () => running.current?.abort() };
}
