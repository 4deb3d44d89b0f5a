import { OperatorError } from '@academy/platform';
import { randomBytes } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { link, open, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export type Write = (bytes: AsyncIterable<Buffer>) => Promise<void>;

const DISK_FAULTS = ['ENOSPC', 'EDQUOT', 'EFBIG', 'EIO'];

const taken = (file: string) =>
  new OperatorError(`${file} exists already, and a backup replaces nothing. Give another name.`);

/** Makes a file that only its owner can read. It gets its name once it is whole and on disk. */
export async function writeNewFile<T>(
  file: string,
  make: (write: Write) => Promise<T>,
): Promise<T> {
  if (existsSync(file)) throw taken(file);

  const unfinished = `${file}.${randomBytes(4).toString('hex')}.unfinished`;
  const discard = () => {
    rmSync(unfinished, { force: true });
  };
  const failed = (error: unknown) =>
    new OperatorError(`Cannot write ${file} (${(error as NodeJS.ErrnoException).code}).`);

  const handle = await open(unfinished, 'wx', 0o600).catch((error: unknown) => {
    throw failed(error);
  });
  process.once('exit', discard);
  try {
    const result = await make((bytes) => writeFile(handle, bytes));
    await handle.sync();
    await moveIntoPlace(unfinished, file);
    return result;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    throw DISK_FAULTS.includes(code) ? failed(error) : error;
  } finally {
    await handle.close().catch(() => undefined);
    process.off('exit', discard);
    discard();
  }
}

/** A link, unlike a rename, fails if the name has been taken meanwhile. Not every disk has links. */
async function moveIntoPlace(unfinished: string, file: string): Promise<void> {
  await link(unfinished, file).catch(() => {
    if (existsSync(file)) throw taken(file);
    return rename(unfinished, file);
  });
  await flushFolder(dirname(file));
}

export async function flushFolder(path: string): Promise<void> {
  // Windows cannot flush a folder.
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
