// What the page and the offline worker know of the device's copies. Each course has its own cache.
import type { ExerciseWork } from '@academy/api-types';
import { APP_CACHE } from './cache-names';

/** The address under which the app's page is stored. */
export const SHELL = '/';

/** Marks a request that only the server may answer. */
export const DOWNLOAD_HEADER = 'x-offline-download';

const COURSE_PREFIX = 'offline-course-';
const RECORD = '/offline-copy.json';
const MAX_AGE_MS = 30 * 24 * 3600_000;

/** It is stored last, so a cache without one is a download that has not finished. */
export interface CopyRecord {
  userId: string;
  courseId: string;
  /** When the server last confirmed the learner's access. */
  checkedAt: number;
  /** When every answer was last read. */
  refreshedAt: number;
  /** By id, with all that was stored for each. */
  modules: Record<string, StoredModule>;
}

export interface StoredModule {
  version: number;
  answers: string[];
  pictures: string[];
}

export interface Copy extends CopyRecord {
  cache: Cache;
}

export const openCopy = (courseId: string) => caches.open(COURSE_PREFIX + courseId);

export const removeCopy = (courseId: string) => caches.delete(COURSE_PREFIX + courseId);

export const writeRecord = (cache: Cache, record: CopyRecord) =>
  cache.put(RECORD, new Response(JSON.stringify(record)));

/** Includes downloads that have not finished. */
export async function listStoredCourseIds(): Promise<string[]> {
  const names = (await caches.keys()).filter((name) => name.startsWith(COURSE_PREFIX));
  return names.map((name) => name.slice(COURSE_PREFIX.length));
}

/** The finished copies. One that has been out of touch for too long is removed instead. */
export async function readCopies(): Promise<Copy[]> {
  const copies = [];
  for (const courseId of await listStoredCourseIds()) {
    const stored = await caches.match(RECORD, { cacheName: COURSE_PREFIX + courseId });
    if (!stored) continue;
    const record = (await stored.json()) as CopyRecord;
    if (Date.now() - record.checkedAt > MAX_AGE_MS) await removeCopy(courseId);
    else copies.push({ ...record, cache: await openCopy(courseId) });
  }
  return copies;
}

export async function removeAllCopies(): Promise<void> {
  await Promise.all((await listStoredCourseIds()).map(removeCopy));
  await caches.delete(APP_CACHE);
}

/** Removes what the cache holds, but for these addresses and a copy's record. */
export async function prune(cache: Cache, addresses: string[]): Promise<void> {
  const kept = new Set([RECORD, ...addresses].map((each) => new URL(each, location.origin).href));
  for (const request of await cache.keys()) {
    if (!kept.has(request.url)) await cache.delete(request);
  }
}

/** The server will not give this to the learner, as opposed to being unable to just now. */
export const isRefusal = ({ status }: Response) => status === 403 || status === 404;

/** A refusal removes the stored answer, and any other error leaves it. */
export async function storeAnswer(cache: Cache, address: string, response: Response) {
  if (isRefusal(response)) await cache.delete(address, { ignoreVary: true });
  if (!response.ok) return;

  // On return, a read of the learner's work can be overtaken by the write that was waiting.
  if (!address.endsWith('/work')) return cache.put(address, response);
  const savedAt = await readSavedAt(response.clone());
  await navigator.locks.request('offline-work', async () => {
    const stored = await cache.match(address, { ignoreVary: true });
    if (!stored || (await readSavedAt(stored)) <= savedAt) await cache.put(address, response);
  });
}

const readSavedAt = async (response: Response) =>
  ((await response.json()) as ExerciseWork).updatedAt ?? '';
