import type { PoolClient } from 'pg';
import { joinSqlNames, type Table } from './table.repository';

/** Rows are read by the page, and larger ones singly, so a page is at most 16 MB. */
const PAGE_ROWS = 1000;
const SMALL_ROW_BYTES = 16 * 1024;
const PIECE_BYTES = 1024 * 1024;
const BATCH_BYTES = 1024 * 1024;

/** A table's rows as the lines of an archive, in pieces of bounded size. It needs a snapshot. */
export async function* readRows(client: PoolClient, table: Table): AsyncGenerator<string> {
  const values = table.columns.map(({ sql }) => `${sql}::text`);
  // PostgreSQL knows the length of bytes without reading them.
  const sizes = table.columns.map(
    ({ sql, type }) => `coalesce(octet_length(${sql}${type === 'bytea' ? '' : '::text'}), 0)`,
  );
  await client.query(
    `declare lines no scroll cursor for
     select ctid, case when ${sizes.join('+')} <= ${SMALL_ROW_BYTES}
       then to_json(array[${values.join()}])::text end as line
     from only ${table.sql}`,
  );

  for (;;) {
    const { rows } = await client.query<{ ctid: string; line: string | null }>(
      `fetch ${PAGE_ROWS} from lines`,
    );
    let page = '';
    for (const { ctid, line } of rows) {
      if (line === null) {
        yield page;
        page = '';
        yield* largeRow(client, table, ctid);
      } else page += `${line}\n`;
    }
    yield page;
    if (rows.length < PAGE_ROWS) break;
  }
  await client.query('close lines');
}

async function* largeRow(client: PoolClient, table: Table, ctid: string): AsyncGenerator<string> {
  const select = async (list: string[]) => {
    const text = `select ${list.join()} from only ${table.sql} where ctid = $1`;
    const { rows } = await client.query<(string | null)[]>({ text, rowMode: 'array' }, [ctid]);
    return rows.flat();
  };

  // Of an upload only the length, as its bytes follow a piece at a time.
  const values = await select(
    table.columns.map(({ sql, type }) => `${type === 'bytea' ? `length(${sql})` : sql}::text`),
  );
  for (const [index, { sql, type }] of table.columns.entries()) {
    const value = values[index];
    yield index === 0 ? '[' : ',';
    if (type !== 'bytea' || value === null) {
      yield JSON.stringify(value);
      continue;
    }

    yield '"\\\\x';
    for (let offset = 1; offset <= Number(value); offset += PIECE_BYTES) {
      const [hex] = await select([`encode(substr(${sql}, ${offset}, ${PIECE_BYTES}), 'hex')`]);
      yield hex ?? '';
    }
    yield '"';
  }
  yield ']\n';
}

/** Every name and type in it is the database's own: no text of an archive becomes SQL. */
function insertInto(table: Table, saved: string[]): string {
  const columns = table.columns.filter(({ name }) => saved.includes(name));
  const values = columns.map(({ name, type }) => `(line->>${saved.indexOf(name)})::${type}`);
  return `insert into ${table.sql} (${joinSqlNames(columns)}) overriding system value
          select ${values.join()} from jsonb_array_elements($1::text::jsonb) as line`;
}

const OPEN = Buffer.from('[');
const COMMA = Buffer.from(',');
const CLOSE = Buffer.from(']');

/** Inserts an archive's rows into a table, a batch at a time. `flush` sends the last one. */
export class RowBatch {
  private readonly insert: string;
  private parts: Buffer[] = [];
  private bytes = 0;

  constructor(
    private readonly client: PoolClient,
    table: Table,
    savedColumns: string[],
  ) {
    this.insert = insertInto(table, savedColumns);
  }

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
