import { APP_CACHE, LOGOUT_CACHE } from './cache-names';

/** Browsers have workers and caches only over HTTPS and on localhost. */
export const hasWorkers = () => 'serviceWorker' in navigator && 'caches' in window;

const hasCache = async (name: string) => hasWorkers() && caches.has(name).catch(() => false);

export const hasDownloads = () => hasCache(APP_CACHE);

/** Only a device with a download pays for a worker that stands between the app and the server. */
export async function registerWorker() {
  const isNeeded = (await hasDownloads()) || (await hasCache(LOGOUT_CACHE));
  return navigator.serviceWorker.register(isNeeded ? '/offline-worker.js' : '/service-worker.js');
}
