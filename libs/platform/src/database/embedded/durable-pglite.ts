import { PGlite } from '@electric-sql/pglite';
import fs from 'node:fs';
import type { OperatorError } from '../../operator-error';
import { startPGlite } from './start-pglite';

interface OpenFile {
  /** Node's descriptor. Directories have none. */
  nfd?: number;
}

interface EmscriptenFileSystem {
  lookupPath(path: string): { node: { stream_ops: { fsync?: (file: OpenFile) => number } } };
}

/** Emscripten's number for an I/O error. */
const EIO = 29;

/** PGlite as shipped never syncs to disk, so a power cut would lose acknowledged commits. */
export async function openDurablePGlite(
  directory: string,
  onFailure: (failure: OperatorError) => void,
): Promise<PGlite> {
  const db = await startPGlite(directory, {
    onFailure,
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });

  // Emscripten's file system skips fsync unless it is given this hook, which all files share.
  const { rows } = await db.query<{ data_directory: string }>('show data_directory');
  const files = db.Module.FS as EmscriptenFileSystem;
  files.lookupPath(`${rows[0]?.data_directory}/PG_VERSION`).node.stream_ops.fsync = ({ nfd }) => {
    try {
      if (nfd !== undefined) fs.fsyncSync(nfd);
      return 0;
    } catch {
      // An exception would pass PostgreSQL by, and leave it in the middle of a commit.
      return EIO;
    }
  };
  return db;
}
