import { PGlite, type PGliteOptions } from '@electric-sql/pglite';
import { OperatorError } from '../../operator-error';

/** What PostgreSQL or its runtime prints as it gives up. Quoted data never begins a line. */
const FATAL_LINE = /^(?:\d\S+ \S+ \S+ \[\d+\] )?(?:PANIC|FATAL): +(.*)|^(Aborted\(.*)/;

/** Emscripten's numbers for the errors of a disk, which it throws with no message. */
const DISK_ERRORS: Partial<Record<number, string>> = {
  19: 'Quota exceeded',
  22: 'File too large',
  29: 'I/O error',
  51: 'No space left on device',
  69: 'Read-only file system',
};

/**
 * More than PostgreSQL asks for as it starts, since each growth of its memory sets off a full garbage
 * collection. Pages that it never touches take no real memory.
 */
const INITIAL_MEMORY_BYTES = 256 * 1024 * 1024;

interface Options extends Pick<PGliteOptions, 'startParams'> {
  /** Called, in the middle of the query, when PostgreSQL cannot go on. */
  onFailure?: (failure: OperatorError) => void;
}

/**
 * When PostgreSQL gives up, as it does if its log cannot be written, PGlite swallows the error and
 * calls it again for ever, which freezes the process. Here that query and all later ones fail.
 */
export async function startPGlite(directory: string, options: Options = {}): Promise<PGlite> {
  let failure: OperatorError | undefined;

  function giveUp(reason: string): void {
    const error = cannotUse(directory, reason);
    failure = error;
    const refuse = () => {
      throw error;
    };
    // The second is what PGlite's loop calls after an error, so throwing there ends the loop.
    Object.assign(db.Module, {
      _PostgresMainLoopOnce: refuse,
      stackRestore: refuse,
      _PostgresSendReadyForQueryIfNecessary: refuse,
    });
    options.onFailure?.(error);
  }

  const db = new PGlite(directory, {
    initialMemory: INITIAL_MEMORY_BYTES,
    startParams: options.startParams,
    onStderr(line) {
      const words = FATAL_LINE.exec(line);
      if (words && !failure) giveUp(words[1] ?? line);
      return false;
    },
  });

  try {
    await db.waitReady;
    return db;
  } catch (error) {
    const { errno = 0 } = error as { errno?: number };
    const reason = DISK_ERRORS[errno];
    throw failure ?? (reason ? cannotUse(directory, reason) : error);
  }
}

const cannotUse = (directory: string, reason: string) =>
  new OperatorError(
    `The database in ${directory} had to stop: ${reason}. Check that its disk has free space and can be written to, and that no limit on file size (ulimit -f) or quota applies, then start again. Everything that was acknowledged is saved.`,
  );
