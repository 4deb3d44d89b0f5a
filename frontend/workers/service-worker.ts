// The worker of a device with no downloads. It stores nothing, so nothing goes stale.
import { offlinePage } from './offline-page';

declare const self: ServiceWorkerGlobalScope;

interface InstallEvent extends ExtendableEvent {
  addRoutes?: (routes: object[]) => Promise<void>;
}

self.addEventListener('install', (event: InstallEvent) => {
  // Where a browser can be told so, it sends the app's calls and files without waking this worker.
  const direct = ['/api/*', '/assets/*'].map((pathname) => ({
    condition: { urlPattern: { pathname } },
    source: 'network',
  }));
  event.addRoutes?.(direct).catch(() => undefined);
  void self.skipWaiting();
});

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request;
  // Sign-in redirects and downloads are under /api, and are left to the browser.
  const isScreen =
    mode === 'navigate' && method === 'GET' && !new URL(url).pathname.startsWith('/api/');
  if (isScreen) event.respondWith(fetch(event.request).catch(() => offlinePage()));
});
