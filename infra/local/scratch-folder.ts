import { removeFolder } from '@academy/testing/temporary-folder';
import { chmodSync } from 'node:fs';
import { Shutdown } from '../src/shutdown';

/** Runs work that starts servers in this temporary folder, and leaves neither behind. */
export async function withScratchFolder<T>(
  folder: string,
  work: (shutdown: Shutdown) => Promise<T>,
): Promise<T> {
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o755);

  const shutdown = new Shutdown();
  shutdown.add(() => {
    removeFolder(folder);
  });
  const interrupt = () => void shutdown.run().finally(() => process.exit(130));
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);

  try {
    return await work(shutdown);
  } finally {
    await shutdown.run();
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}
