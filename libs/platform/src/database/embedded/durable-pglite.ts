import { PGlite } from '@electric-sql/pglite';
import fs from 'node:fs';

interface OpenFile {
  /** Node's descriptor. Directories have none. */
  nfd?: number;
}

interface EmscriptenFileSystem {
  lookupPath(path: string): { node: { stream_ops: { fsync?: (file: OpenFile) => number } } };
}

/** PGlite as shipped never syncs to disk, so a power cut would lose acknowledged commits. */
export async function openDurablePGlite(directory: string): Promise<PGlite> {
  const db = await PGlite.create(directory, {
    startParams: [
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'wal_sync_method=fsync'],
    ],
  });

  // Emscripten's file system skips fsync unless it is given this hook, which all files share.
  const { rows } = await db.query<{ data_directory: string }>('show data_directory');
  const files = db.Module.FS as EmscriptenFileSystem;
  files.lookupPath(`${rows[0]?.data_directory}/PG_VERSION`).node.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fs.fsyncSync(nfd);
    return 0;
  };
  return db;
}
