import { APP_CACHE } from '../src/features/offline/cache-names';
import { readCopies, SHELL } from '../src/features/offline/copies';
import { networkFirst } from './network-first';
import { offlinePage } from './offline-page';

/** The back office is not stored, and a file such as /robots.txt is no screen. */
const NOT_FOR_LEARNERS = /^\/(admin|health|assets|artwork|[^/]+\.\w+)(\/|$)/;

const findStored = (address: string) =>
  caches.match(address, { cacheName: APP_CACHE, ignoreVary: true });

/** A fresh page is not stored here, because the files of its release may not be. */
export async function openScreen(request: Request): Promise<Response> {
  const answer = fetch(request);
  const withoutShell = answer.catch(() => offlinePage());
  if (NOT_FOR_LEARNERS.test(new URL(request.url).pathname)) return withoutShell;

  const shell = (await readCopies()).length > 0 && (await findStored(SHELL));
  return shell ? networkFirst(answer, shell) : withoutShell;
}

/** A script, a style, a font or a shipped picture. */
export async function readFile(request: Request): Promise<Response> {
  const copy = await caches.match(request.url, { ignoreVary: true });
  if (!copy) return fetch(request);
  // An asset's name holds a hash of its content.
  const isAsset = new URL(request.url).pathname.startsWith('/assets/');
  return isAsset ? copy : networkFirst(fetch(request), copy);
}
