import type { PoolClient } from 'pg';
import type { Entry, TableStart } from './archive';
import { RowBatch } from './row.repository';
import {
  analyzeTables,
  listTables,
  setSequences,
  suspendConstraints,
  truncateTables,
  type Table,
} from './table.repository';

/**
 * Fills the schemas, which have just been made as the archive's were. Returns what it had no place
 * for: the tables and columns that somebody had added by hand.
 */
export async function load(
  client: PoolClient,
  schemas: string[],
  entries: AsyncIterable<Entry>,
): Promise<string[]> {
  const tables = await listTables(client, schemas);
  const resumeConstraints = await suspendConstraints(client, tables);
  // A migration may have added rows, which the archive has too.
  await truncateTables(client, tables);

  const leftOut: string[] = [];
  let batch: RowBatch | undefined;
  for await (const entry of entries) {
    if ('row' in entry) {
      await batch?.add(entry.row);
      continue;
    }
    await batch?.flush();
    if ('sequences' in entry) await setSequences(client, entry);
    if ('table' in entry) {
      const table = tables.find(({ name }) => name === entry.table);
      leftOut.push(...missingFrom(table, entry));
      batch = table && new RowBatch(client, table, entry.columns);
    }
  }

  await resumeConstraints();
  await analyzeTables(client, tables);
  return leftOut;
}

function missingFrom(table: Table | undefined, saved: TableStart): string[] {
  if (!table) return [saved.table];
  return saved.columns
    .filter((column) => !table.columns.some(({ name }) => name === column))
    .map((column) => `${saved.table}.${column}`);
}
