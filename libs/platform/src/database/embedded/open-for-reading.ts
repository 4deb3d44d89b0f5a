import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../clock';
import type { Log } from '../../log';
import { OperatorError } from '../../operator-error';
import type { Connections } from '../connect';
import { copiesFolder, removeCopies, copyRequestPaths } from './copy-requests';
import { tryLockFolder } from './folder-lock';
import { openTemporary } from './open-copy';
import { openEmbedded } from './open-embedded';

/** Opens the database itself if it is free, or else a copy from the process that has it. */
export async function openForReading(dataDir: string, log: Log): Promise<Connections> {
  const folder = resolve(dataDir);
  if (!existsSync(join(folder, 'database'))) {
    throw new OperatorError(`There is no academy in ${folder}. Check DATA_DIR and DATABASE_URL.`);
  }

  const copies = copiesFolder(folder);
  const unlock = tryLockFolder(copies);
  if (!unlock) throw new OperatorError(`Another backup of ${folder} is running. Wait for it.`);
  const cleanUp = () => removeCopies(copies).finally(unlock);

  try {
    const opened = await openOrRequestCopy(folder, log);
    return { pool: opened.pool, close: () => opened.close().finally(cleanUp) };
  } catch (error) {
    await cleanUp();
    throw error;
  }
}

async function openOrRequestCopy(folder: string, log: Log): Promise<Connections> {
  const { wanted, ready, failed } = copyRequestPaths(join(copiesFolder(folder), randomUUID()));
  let askedAt: number | undefined;

  while (!existsSync(ready)) {
    // At every turn, since the academy may stop before it has answered.
    const unlock = tryLockFolder(folder);
    if (unlock) {
      await removeCopies(copiesFolder(folder));
      return openEmbedded(folder, log, unlock);
    }

    if (askedAt === undefined) {
      await writeFile(wanted, '');
      askedAt = performance.now();
    }
    const reason = await readFile(failed, 'utf8').catch(() => '');
    if (reason) throw new OperatorError(`The academy could not copy its database: ${reason}.`);
    if (existsSync(wanted) && performance.now() - askedAt > MINUTE) {
      throw new OperatorError(
        `The academy that is using ${folder} does not answer. Run this as the same user, or stop it first.`,
      );
    }
    await sleep(100);
  }
  return openTemporary(ready);
}
