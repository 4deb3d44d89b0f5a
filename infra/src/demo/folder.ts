import { lockFolder, OperatorError } from '@academy/platform';
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Demo {
  password: string;
}

const UNFINISHED = 'demo.unfinished';
const FINISHED = 'demo.json';
const LOCK = 'lock';

/** Returns the finished demo that the folder holds, or else makes the folder ready for a new one. */
export function openFolder(folder: string): Demo | undefined {
  const finished = join(folder, FINISHED);
  if (existsSync(finished)) return JSON.parse(readFileSync(finished, 'utf8')) as Demo;

  const found = existsSync(folder) ? readdirSync(folder).filter((name) => name !== LOCK) : [];
  if (found.length > 0 && !found.includes(UNFINISHED)) {
    throw new OperatorError(`${folder} holds something other than a demo. Give another --folder.`);
  }

  const unlock = lockFolder(folder, 'Stop it, or give another --folder.');
  try {
    writeFileSync(join(folder, UNFINISHED), '', { mode: 0o600 });
    for (const name of found) {
      if (name !== UNFINISHED) rmSync(join(folder, name), { recursive: true });
    }
  } finally {
    unlock();
  }
  return undefined;
}

export function finishFolder(folder: string, demo: Demo): void {
  writeFileSync(join(folder, UNFINISHED), JSON.stringify(demo));
  renameSync(join(folder, UNFINISHED), join(folder, FINISHED));
}
