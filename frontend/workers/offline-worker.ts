// Takes the place of `service-worker.ts` while a course is downloaded.
import { DOWNLOAD_HEADER } from '../src/features/offline/copies';
import { isFollowedWrite, write } from './follow-writes';
import { finishLogout, logOut, LOGOUT_PATH } from './logout';
import { readAnswer } from './read-answer';
import { openScreen, readFile } from './read-app';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());

// The page that made the download may have been opened before there was any worker.
self.addEventListener('activate', (event) => {
  event.waitUntil(self.clients.claim());
});

self.addEventListener('fetch', (event) => {
  const answer = route(event);
  if (answer) event.respondWith(answer);
});

/** What gets no answer here is left to the browser. */
function route(event: FetchEvent): Promise<Response> | undefined {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin || request.headers.has(DOWNLOAD_HEADER)) return undefined;
  if (request.method !== 'GET') return isFollowedWrite(pathname) ? write(event) : undefined;

  const isApi = pathname.startsWith('/api/');
  if (request.mode === 'navigate') {
    if (!isApi) return finishLogout().then(() => openScreen(request));
    // A link on another site must not be able to sign a learner out.
    const isOwnLink = request.referrer.startsWith(`${origin}/`);
    return pathname === LOGOUT_PATH && isOwnLink ? logOut(request) : undefined;
  }

  const isStream = pathname === '/api/live' || request.headers.has('range');
  if (isStream) return undefined;
  return isApi ? readAnswer(event) : readFile(request);
}
