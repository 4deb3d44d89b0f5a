import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import { removeFolder } from './temporary-folder';

/** Has `create` make the folder at `path` unless it is there. Several workers may ask at once. */
export async function cachedFolder(
  path: string,
  create: (target: string) => Promise<void>,
): Promise<string> {
  if (existsSync(path)) return path;

  const unfinished = `${path}.${process.pid}`;
  mkdirSync(dirname(unfinished), { recursive: true });
  await create(unfinished);
  try {
    renameSync(unfinished, path);
  } catch (error) {
    removeFolder(unfinished);
    // Otherwise another worker was quicker.
    if (!existsSync(path)) throw error;
  }
  return path;
}
