import type { ModuleSummary, User } from '@academy/api-types';
import { hasStatus } from '../../shared/api/errors';
import { createStore } from '../../shared/lib/store';
import { showToast } from '../../shared/ui/toasts';
import { modulesAddress, USER_ADDRESS } from './addresses';
import { APP_CACHE } from './cache-names';
import {
  listStoredCourseIds,
  openCopy,
  readCopies,
  removeAllCopies,
  removeCopy,
  type Copy,
} from './copies';
import { fetchFresh, fetchRequired } from './fetch-fresh';
import { hasDownloads, registerWorker } from './register-worker';
import { storeApp } from './store-app';
import { storeCourse } from './store-course';

/** The part of the progress bar that the app's own files take. */
const APP_PERCENT = 40;

/** The courses that have a finished copy. Undefined until the device has been asked. */
export const downloadedIds = createStore<string[] | undefined>(undefined);

/** The percent of each download under way, by course. One goes on when its screen is left. */
export const percents = createStore<Partial<Record<string, number>>>({});

export async function readDownloads() {
  downloadedIds.set((await readCopies()).map(({ courseId }) => courseId));
}

/** Tabs take turns, so whatever is unfinished at the end of a turn has failed or was cut short. */
function changeCopies(change: () => Promise<unknown>): Promise<void> {
  return navigator.locks.request('offline-copies', async () => {
    try {
      await change();
    } finally {
      await removeLeftovers();
      await readDownloads();
    }
  });
}

async function removeLeftovers() {
  const finished = (await readCopies()).map(({ courseId }) => courseId);
  for (const id of await listStoredCourseIds()) if (!finished.includes(id)) await removeCopy(id);
  if (finished.length > 0) return;
  await removeAllCopies();
  await registerWorker().catch(() => undefined);
}

const readUser = async () => (await (await fetchRequired(USER_ADDRESS)).json()) as User;

export async function downloadCourse(courseId: string): Promise<void> {
  if (percents.get()[courseId] !== undefined) return;
  const report = (percent?: number) => {
    percents.set({ ...percents.get(), [courseId]: percent && Math.floor(percent) });
  };

  report(0);
  // Otherwise the browser may drop the copy when the device is short of room.
  void navigator.storage.persist();
  await changeCopies(async () => {
    const { id: userId } = await readUser();
    // Opened once: after a logout has deleted them, what is still put in them is gone too.
    const app = await caches.open(APP_CACHE);
    const cache = await openCopy(courseId);
    await waitForWorker(await registerWorker());

    await storeApp(app, (share) => {
      report(share * APP_PERCENT);
    });
    const listed = await fetchRequired(modulesAddress(courseId));
    await storeCourse({
      cache,
      userId,
      courseId,
      modules: (await listed.json()) as ModuleSummary[],
      onProgress: (share) => {
        report(APP_PERCENT + share * (100 - APP_PERCENT));
      },
    });
  }).finally(report);
}

function waitForWorker({ installing, waiting }: ServiceWorkerRegistration) {
  const worker = installing ?? waiting;
  if (!worker) return Promise.resolve();
  return new Promise<void>((resolve, reject) => {
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated') resolve();
      if (worker.state === 'redundant') reject(new Error('The offline worker did not start'));
    });
  });
}

/** It does not wait its turn, which a refresh on a poor connection can hold for minutes. */
export async function removeDownload(courseId: string): Promise<void> {
  await removeCopy(courseId);
  await readDownloads();
  void changeCopies(() => Promise.resolve());
}

let isRefreshWaiting = false;

/** Checks each copy against the server, if that can be reached. What fails is tried next time. */
export async function refreshDownloads(): Promise<void> {
  if (isRefreshWaiting) return;
  isRefreshWaiting = true;

  await changeCopies(async () => {
    isRefreshWaiting = false;
    try {
      await refreshCopies();
    } catch (error) {
      if (hasStatus(error, 401)) await removeAllCopies();
    }
  });
}

async function refreshCopies() {
  if (!(await hasDownloads())) return;
  const app = await caches.open(APP_CACHE);
  const { id: userId } = await readUser();
  const copies = await readCopies();
  if (copies.some((copy) => copy.userId !== userId)) return removeAllCopies();

  // Access comes first, so that no download that fails can keep a copy from being removed.
  const allowed = [];
  for (const copy of copies) {
    const modules = await checkAccess(copy);
    if (modules) allowed.push({ ...copy, modules, before: copy });
  }
  if (allowed.length > 0) await storeApp(app);
  for (const download of allowed) await storeCourse(download);
}

/** Lists the course's modules, or removes the copy if it holds what the learner has lost. */
async function checkAccess(copy: Copy): Promise<ModuleSummary[] | undefined> {
  const response = await fetchFresh(modulesAddress(copy.courseId));
  const modules = response.ok ? ((await response.json()) as ModuleSummary[]) : [];
  const held = modules.filter(({ id }) => id in copy.modules);
  if (held.length > 0 && held.every(({ lockReason }) => lockReason !== 'access_required')) {
    return modules;
  }

  await removeCopy(copy.courseId);
  showToast({
    tone: 'info',
    title: 'Download removed',
    description: 'Your access to a downloaded course has changed.',
  });
  return undefined;
}
