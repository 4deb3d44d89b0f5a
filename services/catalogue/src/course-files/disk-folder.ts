import { UnreadableFileError } from '@academy/platform';
import { accessSync, constants, readdirSync, realpathSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Folder, isJunkFile, type SourceFile } from './folder';

/** Lists a folder of the disk, following links. No file is read yet. */
export function diskFolder(directory: string): Folder {
  const top = Folder.empty();
  for (const file of listFiles(directory, '', [])) top.add(file);
  return top;
}

function* listFiles(directory: string, prefix: string, above: string[]): Generator<SourceFile> {
  const real = realpathSync(directory);
  if (above.includes(real)) return;

  for (const name of readdirSync(directory)) {
    const onDisk = join(directory, name);
    const path = prefix + name.normalize('NFC');
    const stats = statSync(onDisk, { throwIfNoEntry: false });

    if (stats?.isFile()) yield { path, size: stats.size, read: () => read(onDisk) };
    // The top of a volume has folders such as lost+found, which only the system may open.
    if (stats?.isDirectory() && !isJunkFile(name) && (prefix !== '' || mayOpen(onDisk))) {
      yield* listFiles(onDisk, `${path}/`, [...above, real]);
    }
  }
}

function mayOpen(directory: string): boolean {
  try {
    accessSync(directory, constants.R_OK);
    return true;
  } catch {
    return false;
  }
}

const read = (path: string) =>
  readFile(path).catch((error: unknown) => {
    throw new UnreadableFileError(null, `${(error as Error).message}.`);
  });
