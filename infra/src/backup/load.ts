import type { PoolClient } from 'pg';
import type { Entry, Sequences, TableStart } from './archive';
import { joinSqlNames, listTables, type Table } from './table.repository';

const BATCH_BYTES = 1024 * 1024;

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
  await client.query(`truncate ${joinSqlNames(tables)}`);

  const leftOut: string[] = [];
  let batch: Batch | undefined;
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
      batch = table && new Batch(client, insertInto(table, entry.columns));
    }
  }

  await resumeConstraints();
  await client.query(`analyze ${joinSqlNames(tables)}`);
  return leftOut;
}

function missingFrom(table: Table | undefined, saved: TableStart): string[] {
  if (!table) return [saved.table];
  return saved.columns
    .filter((column) => !table.columns.some(({ name }) => name === column))
    .map((column) => `${saved.table}.${column}`);
}

/** Every name and type in it is the database's own: no text of an archive becomes SQL. */
function insertInto(table: Table, saved: string[]): string {
  const columns = table.columns.filter(({ name }) => saved.includes(name));
  const values = columns.map(({ name, type }) => `(line->>${saved.indexOf(name)})::${type}`);
  return `insert into ${table.sql} (${joinSqlNames(columns)}) overriding system value
          select ${values.join()} from jsonb_array_elements($1::text::jsonb) as line`;
}

const [OPEN, COMMA, CLOSE] = [Buffer.from('['), Buffer.from(','), Buffer.from(']')];

class Batch {
  private parts: Buffer[] = [];
  private bytes = 0;

  constructor(
    private readonly client: PoolClient,
    private readonly insert: string,
  ) {}

  async add(row: Buffer): Promise<void> {
    this.parts.push(this.parts.length === 0 ? OPEN : COMMA, row);
    this.bytes += row.length;
    if (this.bytes >= BATCH_BYTES) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.parts.length === 0) return;
    const rows = Buffer.concat([...this.parts, CLOSE]);
    this.parts = [];
    this.bytes = 0;
    await this.client.query(this.insert, [rows]);
  }
}

/** Lets rows arrive in any order, and set off nothing. Resuming checks every foreign key. */
async function suspendConstraints(
  client: PoolClient,
  tables: Table[],
): Promise<() => Promise<void>> {
  const { rows } = await client.query<{ suspend: string; resume: string }>(
    `select format('alter table %s drop constraint %I', conrelid::regclass, conname) as suspend,
       format('alter table %s add constraint %I %s', conrelid::regclass, conname,
         pg_get_constraintdef(oid)) as resume
     from pg_constraint where contype = 'f' and conparentid = 0 and conrelid = any($1::regclass[])
     union all
     select format('alter table %s disable trigger %I', tgrelid::regclass, tgname),
       format('alter table %s enable trigger %I', tgrelid::regclass, tgname)
     from pg_trigger where not tgisinternal and tgenabled = 'O' and tgrelid = any($1::regclass[])`,
    [tables.map(({ sql }) => sql)],
  );
  for (const { suspend } of rows) await client.query(suspend);
  return async () => {
    for (const { resume } of rows) await client.query(resume);
  };
}

async function setSequences(client: PoolClient, { sequences }: Sequences): Promise<void> {
  await client.query(
    'select setval(to_regclass(key), value::bigint) from jsonb_each_text($1::jsonb)',
    [JSON.stringify(sequences)],
  );
}
