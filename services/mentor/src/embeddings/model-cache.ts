import { DAY } from '@academy/platform';
import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { hashFile, toModelFiles, type Hashes, type ModelFiles } from './model-files';
import type { HubSource } from './model-source';

/** Written last. It tells which files a model that is not pinned has, and if one is damaged. */
const MANIFEST = 'hashes.json';
const PARTIAL = '.partial';

/** The downloaded model, if all of it is there and undamaged. It writes nothing. */
export async function findCachedModel(
  { folder, pinned, sha256 }: HubSource,
  signal?: AbortSignal,
): Promise<ModelFiles | undefined> {
  const files = toModelFiles(folder, pinned ?? (await readManifest(folder)));
  if (!files || (sha256 && files.hashes[files.weights] !== sha256)) return undefined;

  for (const [file, hash] of Object.entries(files.hashes)) {
    if ((await hashFile(join(folder, file), signal)) !== hash) return undefined;
  }
  return files;
}

async function readManifest(folder: string): Promise<Hashes> {
  try {
    return { ...(JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')) as Hashes) };
  } catch {
    return {};
  }
}

export async function saveManifest(folder: string, hashes: Hashes): Promise<void> {
  await saveFile(folder, MANIFEST, async (append) => {
    await append(JSON.stringify(hashes));
    return true;
  });
}

/**
 * The file gets its name only if `write` returns true. Until then it has one that is this call's
 * alone, so replicas can share the folder without a lock.
 */
export async function saveFile(
  folder: string,
  file: string,
  write: (append: (data: Uint8Array | string) => Promise<void>) => Promise<boolean>,
): Promise<boolean> {
  const partial = join(folder, randomUUID() + PARTIAL);
  const handle = await open(partial, 'wx');
  try {
    const isGood = await write((data) => handle.appendFile(data)).finally(() => handle.close());
    if (!isGood) return false;

    await mkdir(dirname(join(folder, file)), { recursive: true });
    await rename(partial, join(folder, file));
    return true;
  } finally {
    await rm(partial, { force: true });
  }
}

/** Makes the folder, and removes what a killed process left. A newer file may be a replica's. */
export async function prepareFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  for (const name of (await readdir(folder)).filter((each) => each.endsWith(PARTIAL))) {
    const found = await stat(join(folder, name)).catch(() => undefined);
    if (found && Date.now() - found.mtimeMs > DAY) await rm(join(folder, name), { force: true });
  }
}
