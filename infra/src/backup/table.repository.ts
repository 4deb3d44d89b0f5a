import { SHADOW_SUFFIX } from '@academy/event-sourcing';
import type { Pool, PoolClient } from 'pg';
import type { Header, Sequences } from './archive';

interface Named {
  name: string;
  /** Quoted, if it needs to be. That depends on PostgreSQL's version, so an archive has `name`. */
  sql: string;
}

export interface Column extends Named {
  type: string;
}

export interface Table extends Named {
  columns: Column[];
}

export const joinSqlNames = (items: Named[]) => items.map(({ sql }) => sql).join();

/**
 * The tables of these schemas, from PostgreSQL's own catalogue. It leaves out unlogged tables, which
 * any crash empties, those of an unfinished rebuild, and generated columns, which the database works
 * out again.
 */
export async function listTables(client: Pool | PoolClient, schemas: string[]): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `select nspname || '.' || relname as name, format('%I.%I', nspname, relname) as sql,
       json_agg(
         json_build_object(
           'name', attname, 'sql', quote_ident(attname), 'type', format_type(atttypid, atttypmod)
         ) order by attnum
       ) as columns
     from pg_class
     join pg_namespace on pg_namespace.oid = relnamespace
     join pg_attribute on attrelid = pg_class.oid
     where nspname = any($1) and relkind = 'r' and relpersistence = 'p'
       and right(relname, length($2)) <> $2
       and attnum > 0 and not attisdropped and attgenerated = ''
     group by nspname, relname order by nspname, relname`,
    [schemas, SHADOW_SUFFIX],
  );
  return rows;
}

/** Others go on reading and writing the tables, but cannot truncate, rewrite or drop them. */
export async function lockTables(client: PoolClient, tables: Table[]): Promise<void> {
  await client.query(`lock ${joinSqlNames(tables)} in access share mode`);
}

export async function truncateTables(client: PoolClient, tables: Table[]): Promise<void> {
  await client.query(`truncate ${joinSqlNames(tables)}`);
}

export async function analyzeTables(client: PoolClient, tables: Table[]): Promise<void> {
  await client.query(`analyze ${joinSqlNames(tables)}`);
}

export async function listMigrations(client: PoolClient, schemas: string[], tables: Table[]) {
  const migrations: Header['migrations'] = {};
  for (const schema of schemas) {
    const table = `${schema}.migrations`;
    if (!tables.some(({ name }) => name === table)) continue;
    const { rows } = await client.query<{ name: string }>(`select name from ${table} order by id`);
    migrations[schema] = rows.map(({ name }) => name);
  }
  return migrations;
}

/** Sequences are in no snapshot. Read after it, they are past every number that it holds. */
export async function readSequences(client: PoolClient, schemas: string[]): Promise<Sequences> {
  const { rows } = await client.query<{ name: string; value: string | null }>(
    `select name, pg_sequence_last_value(name::regclass)::text as value
     from pg_sequences, format('%I.%I', schemaname, sequencename) as name
     where schemaname = any($1) order by name`,
    [schemas],
  );
  const sequences: Sequences['sequences'] = {};
  for (const { name, value } of rows) {
    if (value !== null) sequences[name] = value;
  }
  return { sequences };
}

/** Lets rows arrive in any order, and set off nothing. Resuming checks every foreign key. */
export async function suspendConstraints(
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

export async function setSequences(client: PoolClient, { sequences }: Sequences): Promise<void> {
  await client.query(
    'select setval(to_regclass(key), value::bigint) from jsonb_each_text($1::jsonb)',
    [JSON.stringify(sequences)],
  );
}
