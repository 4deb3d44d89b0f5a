import type { LiveNotice } from '@academy/api-types';
import { apiUrl } from '../../shared/api/api-url';
import { backoff } from '../../shared/lib/backoff';
import { listen } from '../../shared/lib/listen';
import { page } from '../../shared/lib/page';

interface Listener {
  /** `afterGap` says that there was a gap, in which notices may have been missed. */
  onConnected: (afterGap: boolean) => void;
  onNotice: (notice: LiveNotice) => void;
  /** The server answered with an error, whose status a page is not told. */
  onRefused: () => void;
}

/**
 * Keeps the event stream open while the tab is visible. Browsers allow six connections to a host,
 * so hidden tabs that held theirs would starve the one in use. Returns the function that ends it.
 */
export function connectLive({ onConnected, onNotice, onRefused }: Listener) {
  let source: EventSource | undefined;
  let retry: number | undefined;
  let failures = 0;
  let hasTried = false;

  function disconnect() {
    clearTimeout(retry);
    source?.close();
  }

  function connect() {
    disconnect();
    const afterGap = hasTried;
    hasTried = true;
    if (!page.isVisible()) return;

    const opened = new EventSource(apiUrl.get('/api/live'));
    source = opened;
    opened.onopen = () => {
      failures = 0;
      onConnected(afterGap);
    };
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      onNotice(JSON.parse(data) as LiveNotice);
    };
    // The browser gives up for good after an HTTP error, so every reconnection is made here.
    opened.onerror = () => {
      if (opened.readyState === EventSource.CLOSED) onRefused();
      disconnect();
      retry = window.setTimeout(connect, backoff(failures));
      failures += 1;
    };
  }

  connect();
  const stopVisibility = listen(document, ['visibilitychange'], connect);
  const stopOnline = listen(window, ['online'], connect);

  return () => {
    stopVisibility();
    stopOnline();
    disconnect();
  };
}
