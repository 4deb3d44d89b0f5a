import { existsSync, mkdtempSync, rmSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY_DISK = '/dev/shm';
/** A container's is often too small for a few databases. */
const BYTES_NEEDED = 2 * 1024 ** 3;

/** It is in memory where that is possible, so that a commit does not wait for a disk. */
export function temporaryFolder(): string {
  return hasMemoryDisk() ? mkdtempSync(join(MEMORY_DISK, 'academy-')) : temporaryFolderOnDisk();
}

export const temporaryFolderOnDisk = () => mkdtempSync(join(tmpdir(), 'academy-'));

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

function hasMemoryDisk(): boolean {
  if (!existsSync(MEMORY_DISK)) return false;
  const { bavail, bsize } = statfsSync(MEMORY_DISK);
  return bavail * bsize >= BYTES_NEEDED;
}
