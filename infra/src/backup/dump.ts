import { OperatorError, type Schema } from '@academy/platform';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import type { Pool } from 'pg';
import { headerLine, toJsonLine, withChecksum } from './archive';
import { archivedSchemas } from './archived-schemas';
import { inLongTransaction } from './transaction.repository';
import type { Write } from './new-file';
import { readRows } from './row.repository';
import { listMigrations, listTables, lockTables, readSequences } from './table.repository';

/** Writes an archive of one snapshot. It changes nothing, and so runs no migration. */
export async function dump(pool: Pool, schemas: Schema[], write: Write): Promise<void> {
  const names = schemas.map(({ name }) => name);
  const expected = await listTables(pool, names);
  if (expected.length === 0) {
    throw new OperatorError('The database holds no academy. Check DATA_DIR and DATABASE_URL.');
  }

  await inLongTransaction(pool, 'isolation level repeatable read, read only', async (client) => {
    // Before the snapshot, in which a table that was truncated or rewritten later would look empty.
    await lockTables(client, expected);
    const tables = await listTables(client, names);
    const migrations = await listMigrations(client, names, tables);
    archivedSchemas(migrations, schemas);

    async function* text() {
      yield headerLine({ madeAt: new Date().toISOString(), migrations });
      for (const table of tables) {
        yield toJsonLine({ table: table.name, columns: table.columns.map(({ name }) => name) });
        yield* readRows(client, table);
      }
      yield toJsonLine(await readSequences(client, names));
    }
    const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 256 * 1024 });
    await pipeline(withChecksum(text()), gzip, write);
  });
}
