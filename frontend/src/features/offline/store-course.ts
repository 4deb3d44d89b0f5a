import type { ModuleSummary, ModuleWithLessons, Site } from '@academy/api-types';
import { courseAddresses, findFiles, moduleAddress, siteAddress, workAddresses } from './addresses';
import { prune, storeAnswer, writeRecord, type CopyRecord, type StoredModule } from './copies';
import { fetchFresh, forEachItem } from './fetch-fresh';

/** Work that was done on another device reaches the copy within this time. */
const REFRESH_AFTER_MS = 3600_000;

interface Download extends Pick<CopyRecord, 'userId' | 'courseId'> {
  cache: Cache;
  /** As the server lists them now. */
  modules: ModuleSummary[];
  /** What the cache already holds. */
  before?: CopyRecord;
  onProgress?: (share: number) => void;
}

/** Brings a course's cache up to date with the modules that are open to the learner. */
export async function storeCourse(download: Download): Promise<void> {
  const { cache, userId, courseId, modules, before, onProgress } = download;
  const checkedAt = Date.now();
  const open = modules.filter(({ locked }) => !locked);
  const isDue = !before || Math.abs(checkedAt - before.refreshedAt) > REFRESH_AFTER_MS;
  const isUnchanged = ({ id, version }: ModuleSummary) => before?.modules[id]?.version === version;
  const hasChanged = !open.every(isUnchanged) || open.length !== countModules(before);

  if (isDue || hasChanged) await storeAnswers(cache, courseAddresses(courseId));
  const site = await readStored<Site>(cache, siteAddress(courseId));
  const artwork = [site?.brand.icon, site?.course?.imageUrl, modules.map((each) => each.imageUrl)];
  const pictures = await storePictures(cache, findFiles(artwork));

  const stored: CopyRecord['modules'] = {};
  async function store(module: ModuleSummary) {
    const known = isUnchanged(module) ? before?.modules[module.id] : undefined;
    if (known && isDue) await storeAnswers(cache, known.answers);
    const fresh = known ?? (await storeModule(cache, module.id));
    if (fresh) stored[module.id] = fresh;
  }
  await forEachItem(open, store, onProgress);

  const refreshedAt = isDue ? checkedAt : before.refreshedAt;
  await writeRecord(cache, { userId, courseId, checkedAt, refreshedAt, modules: stored });
  const inModules = Object.values(stored).flatMap((each) => [...each.answers, ...each.pictures]);
  await prune(cache, [...courseAddresses(courseId), ...pictures, ...inModules]);
}

const countModules = (record?: CopyRecord) => Object.keys(record?.modules ?? {}).length;

/** Undefined if it has been closed to the learner since it was listed. */
async function storeModule(cache: Cache, id: string): Promise<StoredModule | undefined> {
  const address = moduleAddress(id);
  const response = await fetchFresh(address);
  if (!response.ok) return undefined;

  const module = (await response.clone().json()) as ModuleWithLessons;
  const pictures = await storePictures(cache, findFiles(module.content));
  const work = workAddresses(module);
  await storeAnswers(cache, work);
  // Last, so that a lesson is never without its pictures and exercises.
  await cache.put(address, response);
  return { version: module.version, answers: [address, ...work], pictures };
}

async function storeAnswers(cache: Cache, addresses: string[]) {
  for (const address of addresses) await storeAnswer(cache, address, await fetchFresh(address));
}

/** Stores those of the files that are pictures, and lists them. */
async function storePictures(cache: Cache, addresses: string[]): Promise<string[]> {
  const pictures = [];
  for (const address of addresses) {
    // An uploaded file's address is a hash of its content.
    if (!(await cache.match(address, { ignoreVary: true }))) {
      const response = await fetchFresh(address);
      if (!response.headers.get('content-type')?.startsWith('image/')) {
        await response.body?.cancel();
        continue;
      }
      await cache.put(address, response);
    }
    pictures.push(address);
  }
  return pictures;
}

async function readStored<Answer>(cache: Cache, address: string) {
  const response = await cache.match(address, { ignoreVary: true });
  return (await response?.json()) as Answer | undefined;
}
