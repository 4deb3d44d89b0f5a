import { LOGOUT_CACHE } from '../src/features/offline/cache-names';
import { removeAllCopies } from '../src/features/offline/copies';
import { offlinePage } from './offline-page';

export const LOGOUT_PATH = '/api/logout';

const TIMEOUT_MS = 5000;

/** Only the server can end a sign-in, so a logout that does not reach it is remembered. */
export async function logOut(request: Request): Promise<Response> {
  await caches.open(LOGOUT_CACHE);
  await removeAllCopies();
  try {
    return await noteOutcome(await fetch(request));
  } catch {
    return offlinePage(
      'Your downloads have been removed from this device. You will be logged out as soon as it can reach the academy.',
    );
  }
}

/** Comes before any other request, so that the next person at this device is not signed in. */
export async function finishLogout(): Promise<void> {
  if (!(await caches.has(LOGOUT_CACHE))) return;
  await fetch(LOGOUT_PATH, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) })
    .then(noteOutcome)
    .catch(() => undefined);
}

async function noteOutcome(response: Response) {
  if (response.type === 'opaqueredirect') await caches.delete(LOGOUT_CACHE);
  return response;
}
